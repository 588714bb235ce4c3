// The puzzle, as pyrules/_services/playing.py put it in the page. Lengths are in squares.
//
// A *box* is what a player fills in. Its `way` is "value", or for one with `marks` it is "square",
// "tick" or "line". It holds a string: a value, a mark or CROSS. A *stop* is anywhere that the
// cursor can stand: a box, a given, a printed cell, or a point where lines meet.
import { byId } from "./dom.js";

export const puzzle = JSON.parse(byId("data").textContent);
export const CROSS = ".";
export const boxes = puzzle.boxes.map((box, index) => Object.assign(box, { index }));
export const stops = [...boxes, ...puzzle.stops];
export const lines = boxes.filter((box) => box.way === "line");

export const isBox = (stop) => stop?.index !== undefined;
/** Whether it has one of just two values, which taps step through as they do through marks. */
export const isEither = (box) => box.options?.length === 2;

const cells = new Map(stops.filter((stop) => !stop.line).map((stop) => [`${stop.x},${stop.y}`, stop]));
export const stopAt = (x, y) => cells.get(`${x},${y}`);

export function lookOf(stop, value) {
  const looks = puzzle.looks[stop.look] ?? {};
  return Object.hasOwn(looks, value) ? looks[value] : undefined;
}

export function wordsFor(stop, value) {
  if (value === undefined) return "empty";
  return value === CROSS ? "crossed out" : lookOf(stop, value)?.words ?? value;
}

export const isLevel = ({ line: [, y0, , y1] }) => y0 === y1;

/** The width and height of the part that is lit, or has the cursor round it. */
export function sizeOf(stop) {
  if (!stop.line) return Number.isInteger(stop.x) && Number.isInteger(stop.y) ? [0.34, 0.34] : [0.88, 0.88];
  const [x0, y0, x1, y1] = stop.line;
  return [x1 - x0, y1 - y0].map((length) => Math.max(Math.abs(length) - (length > 1 ? 0.7 : 0.25), 0.34));
}
