// The keys act on the board wherever the focus is, except for those that the focused control needs.
import { check, hint, replay } from "./coach.js";
import { byId } from "./dom.js";
import { cross, cycle, endTyping, erase, put, select, togglePencil, type } from "./entry.js";
import { redo, undo, valueOf } from "./game.js";
import { isBox, isLevel, lines, stopAt, stops } from "./puzzle.js";
import { isReplaying, show, view } from "./view.js";
import { bringIntoSight, zoomIn, zoomOut } from "./viewport.js";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** The next stop in a straight line. Where two lines cross, it is the one that runs that way. */
function nextStop([across, down]) {
  const { x, y } = view.cursor;
  const ahead = (stop) => (stop.x - x) * across + (stop.y - y) * down;
  const isAthwart = (stop) => Boolean(stop.line) && isLevel(stop) !== Boolean(across);
  return stops
    .filter((stop) => ahead(stop) > 0 && (across ? stop.y === y : stop.x === x))
    .sort((a, b) => ahead(a) - ahead(b) || isAthwart(a) - isAthwart(b))[0];
}

/** Draws the line that leads that way from the cursor, or carries its mark on to the next square. */
function draw([across, down]) {
  const from = view.cursor;
  for (const box of lines) {
    const [x0, y0, x1, y1] = box.line;
    for (const [x, y, farX, farY] of [[x0, y0, x1, y1], [x1, y1, x0, y0]]) {
      const starts = box === from || (x === from.x && y === from.y);
      if (!starts || Math.sign(farX - x) !== across || Math.sign(farY - y) !== down) continue;
      put([[box, box.marks[box.marks.indexOf(valueOf(box)) + 1]]]);
      return stopAt(farX, farY);
    }
  }
  const to = nextStop([across, down]);
  if (isBox(from) && isBox(to) && from.marks && !from.line && to.way === from.way) put([[to, valueOf(from)]]);
  return to;
}

function move(way, draws) {
  select((draws ? draw(way) : nextStop(way)) ?? view.cursor);
  byId("board").focus({ preventScroll: true });
  bringIntoSight(view.cursor);
}

const ZOOM_KEYS = { "+": zoomIn, "=": zoomIn, "-": zoomOut };
const PLAY_KEYS = {
  ...ZOOM_KEYS, " ": cycle, ENTER: cycle, BACKSPACE: erase, DELETE: erase, ESCAPE: endTyping,
  X: cross, P: togglePencil, H: hint, C: check,
};
const REPLAY_KEYS = {
  ...ZOOM_KEYS,
  ARROWLEFT: () => replay(view.replayed - 1),
  ARROWRIGHT: () => replay(view.replayed + 1),
  ESCAPE: () => replay(null),
};

function isForControl({ target, key }) {
  const presses = key === " " || key === "Enter";
  if (presses && target.closest("button, input, summary")) return true;
  return target === byId("panel") && (presses || key === "ArrowUp" || key === "ArrowDown");
}

/** Says whether the key meant anything. */
function press(event) {
  const key = event.key.toUpperCase();
  let action = (isReplaying() ? REPLAY_KEYS : PLAY_KEYS)[key];
  if (event.ctrlKey || event.metaKey) {
    action = isReplaying() ? undefined : { Z: event.shiftKey ? redo : undo, Y: redo }[key];
    endTyping();
  } else if (ARROWS[event.key] && !isReplaying()) {
    action = () => move(ARROWS[event.key], event.shiftKey);
  } else if (key.length === 1 && key !== " " && type(key)) {
    return true;
  }
  action?.();
  return action !== undefined;
}

document.onkeydown = (event) => {
  if (event.altKey || byId("ask").open || isForControl(event) || !view.cursor) return;
  if (!press(event)) return;
  event.preventDefault();
  if (!view.showsCursor) show({ showsCursor: true });
};

byId("board").onfocus = ({ target }) => target.matches(":focus-visible") && show({ showsCursor: true });
