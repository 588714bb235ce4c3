// All that the page says: verdicts, hints and the replay.
import { mistakes } from "./board.js";
import { citedBy } from "./clues.js";
import { byId, html } from "./dom.js";
import { select } from "./entry.js";
import { isUnsaved, onChange, read, valueOf } from "./game.js";
import { easiestHint } from "./hints.js";
import { judge } from "./judge.js";
import { CROSS, boxes, puzzle, wordsFor } from "./puzzle.js";
import { isReplaying, show, view } from "./view.js";
import { bringIntoSight } from "./viewport.js";

/** More steps than this, before the last one, are folded away. */
const MOST_LEADING = 3;
/** Whether a hint has been lit, with no move since. */
let isNudged = false;

const paragraph = (part) => (typeof part === "string" ? html("p", {}, part) : part);
const counted = (count) => (count === 1 ? "1 mistake is marked." : `${count} mistakes are marked.`);

function say(tone, ...parts) {
  byId("message").className = tone;
  byId("message").replaceChildren(...parts.map(paragraph));
  if (parts.length) byId("panel").scrollTop = 0;
}

/** How the game stands: a tone, and the words if there is anything to say. */
function standing() {
  const { isSolved, isFull } = judge();
  if (!boxes.length) return ["", "There is nothing to fill in."];
  if (isSolved && read("flags", "revealed")) return ["", "This is the answer. Undo brings your own game back."];
  if (isSolved) return ["solved", "Solved. Well done!"];
  if (view.mistakes.size) return ["wrong", counted(view.mistakes.size)];
  if (isFull) return ["wrong", "Not solved yet: something is wrong. Check shows where."];
  return isUnsaved() ? ["", "This browser is not saving your game."] : [""];
}

const markMistakes = (wrong) => { view.mistakes = new Map(wrong.map((box) => [box, valueOf(box)])); };

export function report() {
  if (isReplaying()) return;
  isNudged = false;
  markMistakes(mistakes());
  const [tone, ...words] = standing();
  // Saying it again would take the player away from the clue that they are reading.
  if (words[0] !== byId("message").textContent) say(tone, ...words);
  show({ focus: null });
}

export function check() {
  const { wrong, isSolved } = judge();
  markMistakes(wrong);
  report();
  say(...(wrong.length || isSolved ? standing() : ["", "No mistakes so far."]));
  if (wrong.length) bringIntoSight(wrong[0]);
}

function light(focus) {
  if (focus.lit.length) bringIntoSight(focus.lit[0]);
  show({ focus });
}

function nudge(targets, steps) {
  const where = targets.length > 1 || targets[0].way !== "value" ? "what is lit" : targets[0].name;
  say("hint", `Look at ${where}. Ask again to learn why.`, ...citedBy(steps));
}

function explain(told, folded) {
  const summary = html("summary", {}, folded.length > 1 ? `${folded.length} earlier steps` : "An earlier step");
  const earlier = html("details", {}, summary, ...folded.map((step) => paragraph(step.text)));
  say("hint", ...(folded.length ? [earlier] : []), ...told.map((step) => step.text));
}

function guess(box, value) {
  say("hint", `No step is known from here, but a solution has this for ${box.name}: ${wordsFor(box, value)}.`);
  light({ lit: [box] });
}

/** The first time it lights where to look, and the second time it says why. */
export function hint() {
  const { solution, wrong, missing, isSolved } = judge();
  if (wrong.length || isSolved) return check();
  const { step, targets = missing, grounds, direct } = easiestHint() ?? {};
  select(targets[0], targets[0].way === "value");
  if (!step) return guess(targets[0], solution[targets[0].index]);
  const leading = [grounds, direct].find((some) => some.length <= MOST_LEADING) ?? [];
  const steps = [...leading, step];
  const crossed = grounds.flatMap(({ decides }) => decides).filter(([, value]) => value === CROSS);
  const ghosts = isNudged ? crossed.map(([index]) => boxes[index]).filter((box) => valueOf(box) === undefined) : [];
  if (isNudged) explain(steps, grounds.filter((ground) => !leading.includes(ground)));
  else nudge(targets, steps);
  isNudged = true;
  return light({ lit: targets, steps, ghosts });
}

/** Shows the board after so many steps; with null, goes back to the game. */
export function replay(count) {
  if (count === null) {
    show({ replayed: null });
    byId("board").focus({ preventScroll: true });
    return report();
  }
  const { steps } = puzzle, replayed = Math.max(1, Math.min(steps.length, count)), step = steps[replayed - 1];
  view.replayed = replayed;
  say("hint", `Step ${replayed} of ${steps.length}. ${step.text}`);
  return light({ lit: step.decides.map(([index]) => boxes[index]), steps: [step] });
}

onChange(report);
