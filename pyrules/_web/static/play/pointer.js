// Mouse, pen and fingers on the board. One draws, or else drags the board; two drag and zoom it.
import { byId } from "./dom.js";
import { cross, cycle, select } from "./entry.js";
import { isBox, isEither, lines } from "./puzzle.js";
import { cellAt, isCentral, strokeFrom } from "./strokes.js";
import { isReplaying, view } from "./view.js";
import { isOverCells, pan, pointAt, zoom } from "./viewport.js";

/** So many pixels are still a tap. */
const SLACK = 8;
const sheet = byId("sheet");
const pointers = new Map();
let gesture = null;

const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const midway = (a, b) => ({ clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });

function nearest(point) {
  const cell = cellAt(point);
  if (isBox(cell) && isCentral(point)) return cell;
  // From the line without the half square at each end, so that each has a diamond of the board.
  const distance = ({ x, y, line: [x0, y0, x1, y1] }) =>
    Math.max(0, Math.abs(point.x - x) - Math.max(0, Math.abs(x1 - x0) - 1) / 2) +
    Math.max(0, Math.abs(point.y - y) - Math.max(0, Math.abs(y1 - y0) - 1) / 2);
  const [line] = lines.filter((box) => distance(box) < 0.45).sort((a, b) => distance(a) - distance(b));
  return line ?? cell;
}

function tap(point, crosses) {
  const stop = nearest(point);
  if (!stop) return;
  select(stop, !stop.marks && !lines.length);
  if (!isBox(stop)) return;
  if (stop.marks && crosses) cross();
  else if (stop.marks || isEither(stop)) cycle();
}

sheet.onpointerdown = (event) => {
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, event);
  sheet.setPointerCapture(event.pointerId);
  if (pointers.size > 1) {
    gesture?.stroke?.cancel();
    gesture = null;
    return;
  }
  const plays = isOverCells(event) && !isReplaying() && event.button !== 1;
  const point = pointAt(event), crosses = view.crossing || event.button === 2;
  const stroke = plays && !view.pencil ? strokeFrom(point, crosses) : null;
  gesture = { down: event, point, crosses, plays, stroke, hasMoved: false };
};

sheet.onpointermove = (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  if (gesture && !gesture.hasMoved && apart(event, gesture.down) < SLACK) return;
  pointers.set(event.pointerId, event);
  const other = [...pointers.values()].find((pointer) => pointer !== event);
  if (gesture) gesture.hasMoved = true;
  if (gesture?.stroke) {
    // A fast pointer's bends are in the events that the browser merged.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of [...merged, event].filter(isInReach)) gesture.stroke.extend(pointAt(each));
  } else if (other) {
    pan((event.clientX - last.clientX) / 2, (event.clientY - last.clientY) / 2);
    zoom(apart(event, other) / Math.max(apart(last, other), 1), midway(event, other));
  } else {
    pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }
};

// A stroke may run off the board, but not over cells that are scrolled out of sight.
const isInReach = (event) => isOverCells(event) || !cellAt(pointAt(event));

sheet.onpointerup = (event) => {
  pointers.delete(event.pointerId);
  const { plays, stroke, hasMoved, down, point, crosses } = gesture ?? {};
  gesture = null;
  if (!plays || (stroke ? stroke.isDrawn() || apart(event, down) > 3 * SLACK : hasMoved)) return;
  stroke?.cancel();
  tap(point, crosses);
};

sheet.onpointercancel = (event) => {
  pointers.delete(event.pointerId);
  gesture = null;
};

sheet.oncontextmenu = (event) => event.preventDefault();
// Left to the browser, a quick stroke is a fling: it may go Back, or swallow the next tap.
sheet.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
