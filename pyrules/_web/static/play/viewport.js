// How large the board is and which part is in sight. Labels at the left and the top stay put.
import { byId } from "./dom.js";
import { puzzle } from "./puzzle.js";

// The side of a square, in pixels.
const LEAST_FOR_FINGER = 28, LEAST_FOR_MOUSE = 20, MOST_AT_FIRST = 88, MOST = 120;
const FRAME = 0.07, LEAST_LABEL = 0.5, LABELS_SHARE = 0.4;

const board = byId("board"), cells = byId("cells");
const [left, top, right, bottom] = board.dataset.bounds.split(" ").map(Number);
const [cutX, cutY] = [left, top].map((edge) => (edge < -LEAST_LABEL ? -FRAME : edge));
const views = {
  corner: [left, top, cutX, cutY],
  top: [cutX, top, right, cutY],
  left: [left, cutY, cutX, bottom],
  cells: [cutX, cutY, right, bottom],
};
let side = 0, isZoomed = false;

const room = () => [byId("stage").clientWidth, parseFloat(getComputedStyle(board).maxHeight)];

function fittingSide() {
  const [width, height] = room();
  return Math.max(1, Math.min((width - 1) / (right - left), (height - 1) / (bottom - top), MOST_AT_FIRST));
}

/** How many pixels of the labels stay in sight, at the left and at the top. */
const pinned = () => [cutX - left, cutY - top].map((depth, axis) => Math.min(depth * side, room()[axis] * LABELS_SHARE));

function resize(pixels) {
  side = pixels;
  const [width, height] = pinned();
  for (const [id, [x0, y0, x1, y1]] of Object.entries(views)) {
    const box = [x0, y0, x1 - x0, y1 - y0];
    byId(id).setAttribute("viewBox", box.map((length) => length * puzzle.scale).join(" "));
    Object.assign(byId(id).style, { width: `${box[2] * side}px`, height: `${box[3] * side}px` });
  }
  for (const id of ["corner", "left"]) byId(id).style.left = `${width - (cutX - left) * side}px`;
  for (const id of ["corner", "top"]) byId(id).style.top = `${height - (cutY - top) * side}px`;
  byId("smaller").ariaDisabled = side <= fittingSide();
  byId("larger").ariaDisabled = side >= MOST;
}

/** The point of the picture that is at a point of the window. */
export function pointAt({ clientX, clientY }) {
  const { x, y } = cells.getBoundingClientRect();
  return { x: cutX + (clientX - x) / side, y: cutY + (clientY - y) / side };
}

/** Whether a point of the window is over the cells, and not over labels or outside the board. */
export const isOverCells = ({ clientX, clientY }) => cells.contains(document.elementFromPoint(clientX, clientY));

export const pan = (across, down) => board.scrollBy(-across, -down);

/** What is under `centre` stays there. */
export function zoom(factor, centre) {
  const { x, y, width, height } = board.getBoundingClientRect();
  centre ??= { clientX: x + width / 2, clientY: y + height / 2 };
  const before = pointAt(centre);
  resize(Math.min(MOST, Math.max(fittingSide(), side * factor)));
  isZoomed = true;
  const after = pointAt(centre);
  pan((after.x - before.x) * side, (after.y - before.y) * side);
}

export const zoomIn = () => zoom(1.25);
export const zoomOut = () => zoom(0.8);

export function bringIntoSight({ x, y }) {
  const [width, height] = pinned();
  const within = (scrolled, at, labels, length) =>
    Math.min(Math.max(scrolled, at + side - length), at - side * 0.6 - labels);
  board.scrollTo(
    within(board.scrollLeft, (x - left) * side, width, board.clientWidth),
    within(board.scrollTop, (y - top) * side, height, board.clientHeight),
  );
}

export const scrolls = () => board.scrollWidth > board.clientWidth + 1 || board.scrollHeight > board.clientHeight + 1;

function fit() {
  const least = matchMedia("(pointer: coarse)").matches ? LEAST_FOR_FINGER : LEAST_FOR_MOUSE;
  resize(Math.max(fittingSide(), isZoomed ? side : least));
}

addEventListener("resize", fit);
fit();
