// Draws the game on the board.
import { byId, svg } from "./dom.js";
import { notesOf, valueOf } from "./game.js";
import { CROSS, boxes, isBox, lines, lookOf, puzzle, sizeOf, stopAt, wordsFor } from "./puzzle.js";
import { isReplaying, onShow, view } from "./view.js";

const { scale } = puzzle;
const FAR = 1000 * scale;
const drawn = new Map();

const groups = boxes.map((box) => {
  const transform = `translate(${box.x * scale} ${box.y * scale})`;
  const group = svg("g", { class: "box", transform, "data-index": box.index });
  return byId(box.line ? "lines" : "squares").appendChild(group);
});

const text = (words, x, y, size, colour) =>
  svg("text", { x, y: y + size * 0.35, "font-size": size, class: `fill-${colour}` }, words);

function rectangle(stop, name = "") {
  const [width, height] = sizeOf(stop).map((length) => length * scale);
  const x = stop.x * scale - width / 2, y = stop.y * scale - height / 2;
  return svg("rect", { x, y, width, height, rx: 3, class: name });
}

// As large as they fit, and below the top corner if totals are printed there.
function pencilMarks(box, notes) {
  const words = notes.map((note) => lookOf(box, note)?.letter ?? note);
  const top = puzzle.hasCorners ? -6 : -17, height = (puzzle.hasCorners ? 16 : 17) - top;
  const letters = Math.max(...words.map((word) => word.length));
  const sizeIn = (rows) => Math.min(13, height / rows, 32 / Math.ceil(words.length / rows) / (0.6 * letters + 0.15));
  const rows = [1, 2, 3, 4].reduce((best, count) => (sizeIn(count) > sizeIn(best) ? count : best));
  const size = sizeIn(rows), across = Math.ceil(words.length / rows), pitch = size * (0.6 * letters + 0.15);
  return words.map((word, n) => {
    const x = ((n % across) - (across - 1) / 2) * pitch;
    return text(word, x, top + height / 2 + (Math.floor(n / across) - (rows - 1) / 2) * size, size, "answer");
  });
}

/** The ways in which the part of a ship goes on. */
function joints(box, shown) {
  if (!lookOf(box, shown(box))?.beam) return [];
  return [[1, 0], [0, 1], [-1, 0], [0, -1]].filter(([across, down]) => {
    const next = stopAt(box.x + across, box.y + down);
    return next && shown(next) === shown(box);
  });
}

// A cross would tangle with a printed number, or with lines that run through the square.
function crossFor(box) {
  if (box.line) return text("×", 0, 0, 16, "quiet");
  if (box.isWritten) return svg("circle", { r: 0.39 * scale, class: "ring" });
  return lines.length ? svg("circle", { r: 3.5, class: "fill-quiet" }) : text("×", 0, 0, 24, "quiet");
}

function fill(box, value, notes, ways) {
  const group = groups[box.index], look = lookOf(box, value);
  group.innerHTML = look?.picture ?? "";
  if (value === CROSS) group.append(crossFor(box));
  else if (value === undefined) group.append(...pencilMarks(box, notes));
  else if (!group.firstChild) group.append(text(value, 0, 0, Math.min(23, 58 / value.length), "answer"));
  for (const [across, down] of ways) {
    // A printed part draws no half of its own.
    const reach = (isBox(stopAt(box.x + across, box.y + down)) ? 0.51 : 0.68) * scale;
    const d = `M0 0L${across * reach} ${down * reach}`;
    group.append(svg("path", { d, class: "line-answer", "stroke-width": look.beam * scale }));
  }
}

/** What each stop shows: the game, or so much of the replay. */
export function showing() {
  if (!isReplaying()) return (stop) => (stop === view.cursor && view.draft) || valueOf(stop);
  const decided = new Map(puzzle.steps.slice(0, view.replayed).flatMap((step) => step.decides));
  return (stop) => stop.given ?? decided.get(stop.index)?.toString();
}

export const mistakes = () =>
  isReplaying() ? [] : [...view.mistakes].filter(([box, value]) => valueOf(box) === value).map(([box]) => box);

function drawBoxes(shown, wrong) {
  const ghosts = new Set(view.focus?.ghosts);
  for (const box of boxes) {
    const value = shown(box) ?? (ghosts.has(box) ? CROSS : undefined);
    const content = [value, isReplaying() ? [] : notesOf(box), joints(box, shown)];
    const state = JSON.stringify(content);
    if (drawn.get(box) !== state) fill(box, ...content);
    drawn.set(box, state);
    groups[box.index].classList.toggle("wrong", wrong.has(box));
    groups[box.index].classList.toggle("ghost", ghosts.has(box));
  }
}

function drawBorders(shown) {
  const parts = (points) => {
    const [first, second] = points.map((point) => shown(stopAt(...point)));
    return first !== undefined && second !== undefined && first !== second;
  };
  byId("borders").innerHTML = puzzle.borders.filter(([a, b]) => parts([a, b])).map((border) => border[2]).join("");
}

function drawLights(wrong) {
  const { lit = [], steps = [] } = view.focus ?? {};
  const about = new Set(steps.flatMap((step) => step.about));
  byId("washes").replaceChildren(
    ...[...about].map((index) => rectangle(boxes[index], "about")),
    ...lit.map((box) => rectangle(box, "lit")),
    ...[...wrong].map((box) => rectangle(box, "wrong")),
  );
  const spots = new Map(steps.flatMap((step) => step.spots).map((spot) => [`${spot}`, spot]));
  for (const layer of document.querySelectorAll(".spots")) {
    layer.replaceChildren(...[...spots.values()].map(([x, y]) => {
      const isSmall = [x, y].some((length) => length % 0.5);
      return svg("circle", { cx: x * scale, cy: y * scale, r: (isSmall ? 0.23 : 0.42) * scale });
    }));
  }
}

function drawCursor(wrong) {
  const stop = isReplaying() ? undefined : view.cursor;
  byId("cursor").replaceChildren(...(stop && view.showsCursor ? [rectangle(stop), rectangle(stop)] : []));
  if (stop && !stop.line) {
    const [x, y] = [stop.x, stop.y].map((length) => (length - 0.5) * scale);
    byId("top").lastChild.append(svg("rect", { x, y: -FAR, width: scale, height: FAR }));
    byId("left").lastChild.append(svg("rect", { x: -FAR, y, width: FAR, height: scale }));
  }
  const words = stop ? readOut(stop, wrong.has(stop)) : "";
  if (byId("where").textContent !== words) byId("where").textContent = words;
}

function readOut(stop, isWrong) {
  const notes = isBox(stop) && valueOf(stop) === undefined ? notesOf(stop) : [];
  const parts = [
    stop.way && wordsFor(stop, valueOf(stop)),
    stop.given !== undefined && "given",
    isWrong && "a mistake",
    notes.length && `pencilled ${notes.join(" ")}`,
    stop.about,
  ].filter(Boolean);
  return parts.length ? `${stop.name}: ${parts.join(", ")}` : stop.name;
}

onShow(() => {
  const shown = showing(), wrong = new Set(mistakes());
  drawBoxes(shown, wrong);
  drawBorders(shown);
  drawLights(wrong);
  drawCursor(wrong);
});
