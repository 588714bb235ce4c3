// The easiest step from the player's own position, out of those of pyrules/_services/walkthrough.py.
//
// A step `decides` boxes. It `removes` values from places, and more removals (`follows`) are plain
// to anyone who has entered what it decides. It `needs` earlier removals.
import { position } from "./judge.js";
import { CROSS, boxes, puzzle } from "./puzzle.js";

const { steps, groups, settles, denies } = puzzle;
const MOST_TRIED = 60;

const placements = (step) => step.decides.filter(([, value]) => value !== CROSS).map(([index]) => boxes[index]);
const lacking = (step, held) => placements(step).filter((box) => held[box.index] === undefined);
const effort = ({ step, grounds }) => [...grounds, step].reduce((sum, { rung }) => sum + 4 ** rung, 0);

/** For each step, the removals that the board does not show already, as [place, value]. */
function news(held) {
  const settled = new Set(), denied = new Set();
  for (const box of boxes.filter((box) => held[box.index] !== undefined)) {
    if (box.way === "tick" && held[box.index] === CROSS) denies[box.index].forEach((pair) => denied.add(`${pair}`));
    else settles[box.index].forEach((place) => settled.add(place));
  }
  return steps.map((step) => {
    const isEntered = placements(step).length > 0 && !lacking(step, held).length;
    const removals = !step.rung ? [] : isEntered ? step.removes : [...step.removes, ...step.follows];
    return removals
      .filter(([place]) => !settled.has(place))
      .flatMap(([place, values]) => values.map((value) => [place, value]))
      .filter((pair) => !denied.has(`${pair}`));
  });
}

function addNeeds(step, needed) {
  for (const [group, values] of step.needs) {
    for (const place of groups[group]) {
      for (const value of values.length ? values : ["any"]) needed.add(`${place},${value}`);
    }
  }
  return needed;
}

/** The hint that a step gives; or null if a step that it rests on would be a hint too. */
function hintFrom(last, held, unseen) {
  const step = steps[last], grounds = [], direct = [];
  const own = addNeeds(step, new Set()), needed = new Set(own);
  const meets = (at, needs) => unseen[at].some(([place, value]) => needs.has(`${place},any`) || needs.has(`${place},${value}`));
  for (let at = last - 1; at >= 0; at--) {
    if (!meets(at, needed)) continue;
    if (lacking(steps[at], held).length) return null;
    grounds.unshift(steps[at]);
    if (meets(at, own)) direct.unshift(steps[at]);
    addNeeds(steps[at], needed);
  }
  // A step speaks of places. Other ticks only follow from those, and can wait.
  const all = lacking(step, held), named = all.filter((box) => settles[box.index].length);
  return { step, targets: named.length ? named : all, grounds, direct };
}

/**
 * A `step`, the `targets` that it fills in, and its `grounds`: the earlier steps that it rests on,
 * some of them `direct`ly. Nothing, if no box is forced.
 */
export function easiestHint() {
  const held = position(), unseen = news(held);
  return [...steps.keys()]
    .filter((at) => lacking(steps[at], held).length)
    .slice(0, MOST_TRIED)
    .map((at) => hintFrom(at, held, unseen))
    .filter(Boolean)
    .sort((a, b) => effort(a) - effort(b))[0];
}
