// Ties the buttons to the game.
import { check, hint, replay, report } from "./coach.js";
import { byId } from "./dom.js";
import { endTyping, togglePencil } from "./entry.js";
import { canRedo, canUndo, everything, play, redo, undo } from "./game.js";
import { judge } from "./judge.js";
import { CROSS, boxes, isEither, puzzle } from "./puzzle.js";
import { isReplaying, onShow, view } from "./view.js";
import { scrolls, zoomIn, zoomOut } from "./viewport.js";

const HOW = {
  value: "Choose a square, then its value.",
  either: "Tap a square to fill it, and again to change it.",
  square: "Tap a square to mark it, and again to cross it out. Drag to do many at once.",
  centre: "Tap the middle of a square to mark it.",
  tick: "Tap a box to tick it, and again to cross it out.",
  wall: "Drag through the squares of a region to wall it in, or along the lines to draw walls. A tap draws one.",
  line: "Drag to draw lines, and along them again to rub them out. A tap draws one, or crosses it out.",
};

function ask(question, yes, action) {
  byId("question").textContent = `${question} Undo will bring your game back.`;
  byId("yes").textContent = yes;
  byId("yes").onclick = () => {
    byId("ask").close();
    replay(null);
    action();
  };
  byId("ask").showModal();
}

function reveal() {
  const values = judge().solution.map((value, index) => ["values", boxes[index].id, value === CROSS ? undefined : value]);
  play([...values, ["flags", "revealed", true]]);
}

const actions = {
  smaller: zoomOut,
  larger: zoomIn,
  pencil: togglePencil,
  undo,
  redo,
  check,
  hint,
  replay: () => {
    replay(1);
    byId("next").focus();
  },
  back: () => replay(view.replayed - 1),
  next: () => replay(view.replayed + 1),
  resume: () => replay(null),
  clear: () => ask("Clear the board?", "Start again", () => play(everything())),
  reveal: () => ask("Fill in the whole answer?", "Show the answer", reveal),
  no: () => byId("ask").close(),
};
for (const [id, action] of Object.entries(actions)) {
  byId(id).onclick = () => {
    endTyping();
    action();
  };
}

// After a click, Space and Enter are for the board again, and do not repeat the button.
document.onclick = ({ detail, target }) => {
  const isPlaying = !isReplaying() && !byId("ask").open;
  if (detail && isPlaying && target.closest("button, label, #stage")) byId("board").focus({ preventScroll: true });
};

onShow(() => {
  // A button that is only said to be disabled keeps the focus.
  byId("undo").ariaDisabled = !canUndo();
  byId("redo").ariaDisabled = !canRedo();
  byId("back").ariaDisabled = view.replayed === 1;
  byId("next").ariaDisabled = view.replayed === puzzle.steps.length;
  byId("pencil").ariaPressed = view.pencil;
  byId("tools").hidden = isReplaying() || !boxes.length;
  byId("stepper").hidden = !isReplaying();
});

const wayOf = (box) => (box.line && puzzle.hasWalls ? "wall" : isEither(box) ? "either" : box.way);
const ways = new Set(boxes.map(wayOf));
if (ways.has("line") && ways.delete("square")) ways.add("centre");
const moving = scrolls() && matchMedia("(pointer: coarse)").matches ? ["Two fingers move and zoom the board."] : [];
byId("how").textContent = [...[...ways].map((way) => HOW[way]), ...moving].join(" ");
byId("more").hidden = !boxes.length;
byId("replay").hidden = !puzzle.steps.length;
report();
