// The player's entries against the solutions.
import { valueOf } from "./game.js";
import { CROSS, boxes, puzzle } from "./puzzle.js";

const isMarked = (box) => valueOf(box) !== undefined && valueOf(box) !== CROSS;

/** With several solutions, the player is held to the one that is closest. */
export function judge() {
  const filled = boxes.filter((box) => valueOf(box) !== undefined);
  const empty = boxes.filter((box) => valueOf(box) === undefined);
  const [{ solution, wrong, missing }] = puzzle.solutions
    .map((solution) => ({
      solution,
      wrong: filled.filter((box) => valueOf(box) !== solution[box.index]),
      missing: empty.filter((box) => solution[box.index] !== CROSS),
    }))
    .sort((a, b) => a.wrong.length - b.wrong.length || a.missing.length - b.missing.length);
  // Crosses are optional, so a board is also full once it has as many marks as the answer.
  const marks = solution.filter((value) => value !== CROSS).length;
  const isFull = !missing.length || filled.filter(isMarked).length >= marks || linksAll();
  return { solution, wrong, missing, isFull, isSolved: isFull && !wrong.length };
}

/** In a logic grid: a function that gives one name to all the values that the ticks tie together. */
function entityOf() {
  const parents = new Map();
  const root = (end) => (parents.has(end) ? root(parents.get(end)) : end);
  for (const { ends } of boxes.filter(isMarked)) {
    const [first, second] = ends.map(root);
    if (first !== second) parents.set(first, second);
  }
  return root;
}

/** What each box holds, with the ticks that follow from other ticks, which nobody need enter. */
export function position() {
  const root = puzzle.entities && entityOf();
  const isImplied = ({ ends, shares }) => root && !shares && root(ends[0]) === root(ends[1]);
  return boxes.map((box) => valueOf(box) ?? (isImplied(box) ? box.marks[0] : undefined));
}

// A logic grid is done once its ticks tie every value to its entity, even with boxes left empty.
function linksAll() {
  if (!puzzle.entities) return false;
  const root = entityOf(), ticked = boxes.filter(isMarked);
  const isWhole = (ends) => new Set(ends.map(root)).size === puzzle.entities;
  const sharers = (name) => ticked.filter((box) => box.shares === name).map((box) => box.ends[0]);
  const shared = new Set(boxes.flatMap((box) => box.shares ?? []));
  return isWhole(boxes.flatMap((box) => box.ends)) && [...shared].every((name) => isWhole(sharers(name)));
}
