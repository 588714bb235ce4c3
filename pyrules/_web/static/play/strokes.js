// What a drag does. A stroke takes the pointer's path in short pieces, and is one move in all.
import { put } from "./entry.js";
import { retract, valueOf } from "./game.js";
import { CROSS, isLevel, lines, puzzle, stopAt } from "./puzzle.js";

const PIECE = 0.1;
/** How far the pointer must go along a line to draw it, and how far to its side it may stray. */
const ALONG = 0.45, ASIDE = 0.42;

export const cellAt = ({ x, y }) => stopAt(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
export const isCentral = (point) => cellAt(point) && [point.x, point.y].every((length) => Math.abs((length % 1) - 0.5) < 0.28);

/** The first box decides what the stroke puts. It then changes only those that were as that one was. */
function brush(crosses) {
  let before, after;
  return (box) => {
    if (before === undefined) {
      before = valueOf(box) ?? null;
      const order = crosses ? [CROSS] : box.marks;
      after = before === null ? order[0] : order.includes(before) ? order[order.indexOf(before) + 1] : undefined;
    }
    const fits = after === undefined || after === CROSS || box.marks.includes(after);
    return fits && (valueOf(box) ?? null) === before ? [[box, after]] : [];
  };
}

function squaresUnder(first) {
  return (from, to) => [cellAt(from), cellAt(to)].filter((box) => box?.way === first.way && box.given === undefined);
}

function linesAlong() {
  const travelled = new Map();
  return (from, to) => {
    const level = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
    const [along, aside] = level ? ["x", "y"] : ["y", "x"];
    const line = lines.find((box) => {
      const [x0, y0, x1, y1] = box.line, length = Math.abs(x1 - x0 + y1 - y0);
      const isNear = Math.abs(to[aside] - box[aside]) < ASIDE && Math.abs(to[along] - box[along]) <= length / 2;
      return isNear && isLevel(box) === level;
    });
    if (!line) return [];
    travelled.set(line, (travelled.get(line) ?? 0) + to[along] - from[along]);
    return Math.abs(travelled.get(line)) >= ALONG ? [line] : [];
  };
}

function* pieces(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PIECE);
  const at = (n) => ({ x: from.x + ((to.x - from.x) * n) / count, y: from.y + ((to.y - from.y) * n) / count });
  for (let n = 0; n < count; n++) yield [at(n), at(n + 1)];
}

function painting(start, met, least, crosses) {
  const paint = brush(crosses), seen = new Set();
  let at = start, move;
  return {
    extend(to) {
      const fresh = new Set([...pieces(at, to)].flatMap((piece) => met(...piece)).filter((box) => !seen.has(box)));
      at = to;
      fresh.forEach((box) => seen.add(box));
      if (fresh.size) move = put([...fresh].flatMap(paint), move);
    },
    isDrawn: () => seen.size >= least,
    cancel: () => retract(move),
  };
}

/** Whether no wall of the answer turns a corner on its own. */
function hasOnlyRectangles() {
  const ways = new Map();
  for (const box of lines.filter(({ index }) => puzzle.solutions[0][index] !== CROSS)) {
    for (const end of [`${box.line.slice(0, 2)}`, `${box.line.slice(2)}`]) ways.set(end, [...(ways.get(end) ?? []), isLevel(box)]);
  }
  return [...ways.values()].every((met) => met.length !== 2 || met[0] === met[1]);
}

/** Walls in the squares that it goes through; or if regions are rectangles, the one that it spans. */
function enclosing(start) {
  const first = cellAt(start), cells = new Set([first]), spans = hasOnlyRectangles();
  const isBetween = (value, a, b) => (value - a) * (value - b) <= 0;
  let at = start, last = first, move;
  const isInside = (x, y) => (spans ? isBetween(x, first.x, last.x) && isBetween(y, first.y, last.y) : cells.has(stopAt(x, y)));
  const wall = (box) => {
    const [across, down] = isLevel(box) ? [0, 0.5] : [0.5, 0];
    const sides = isInside(box.x - across, box.y - down) + isInside(box.x + across, box.y + down);
    return sides ? [[box, sides === 1 ? box.marks[0] : undefined]] : [];
  };
  return {
    extend(to) {
      const met = [...pieces(at, to)].map(([, point]) => cellAt(point)).filter(Boolean);
      at = to;
      if (met.every((cell) => cell === last)) return;
      met.forEach((cell) => cells.add(cell));
      last = met.at(-1);
      retract(move);
      move = put(lines.flatMap(wall));
    },
    isDrawn: () => cells.size > 1,
    cancel: () => retract(move),
  };
}

/**
 * The stroke that starts at a point, or null if a drag from there draws nothing. It can be
 * `extend`ed to a point and `cancel`led, and `isDrawn` once it is more than an unsteady tap.
 */
export function strokeFrom(start, crosses) {
  if (puzzle.hasWalls && !crosses && isCentral(start)) return enclosing(start);
  if (lines.length) return painting(start, linesAlong(), 1, crosses);
  const first = cellAt(start);
  const paints = first?.way === "square" || (first?.way === "tick" && crosses);
  return paints ? painting(start, squaresUnder(first), 2, crosses) : null;
}
