// The buttons that enter values, or choose between marking and crossing.
import { byId, html, svg } from "./dom.js";
import { enter, erase, type } from "./entry.js";
import { boxes, isBox, lookOf, puzzle } from "./puzzle.js";
import { isReplaying, onShow, show, view } from "./view.js";

const MOST_ACROSS = 11, MOST_WORDS_ACROSS = 4;
const pad = byId("pad");
let madeFor = null, brushes = [];

function icon(box, value) {
  const side = puzzle.scale, picture = svg("svg", { viewBox: `${-side / 2} ${-side / 2} ${side} ${side}` });
  picture.innerHTML = lookOf(box, value).picture;
  return picture;
}

function key(face, ariaLabel, onclick) {
  return html("button", { ariaLabel, onclick, className: face.length <= 2 ? "short" : "" }, face);
}

function optionKey(box, value) {
  const look = lookOf(box, value), isSign = look?.picture && !look.picture.startsWith("<text");
  return key(isSign ? icon(box, value) : value, look?.words ?? value, () => enter(value));
}

function valueKeys(box) {
  const digits = [..."1234567890", ...(box.low.startsWith("-") ? "-" : "")];
  const keys = box.options?.map((value) => optionKey(box, value)) ?? digits.map((digit) => key(digit, digit, () => type(digit)));
  return [...keys, html("button", { ariaLabel: "Erase", onclick: erase }, "⌫")];
}

function brushKeys(box) {
  const name = box.way === "tick" ? "Tick" : box.way === "line" ? "Draw" : "Mark";
  brushes = [
    html("button", { id: "marking", onclick: () => show({ crossing: false }) }, icon(box, box.marks[0]), name),
    html("button", { id: "crossing", onclick: () => show({ crossing: true }) }, "× Cross"),
  ];
  return brushes;
}

// The keys change only when they must, so that they stay under the finger.
function remake() {
  const box = isBox(view.cursor) ? view.cursor : null;
  const sort = box?.marks ? "marks" : JSON.stringify([box?.options, box?.low?.startsWith("-")]);
  if (!box || sort === madeFor) return;
  madeFor = sort;
  const keys = box.marks ? brushKeys(boxes.find((other) => other.line) ?? box) : valueKeys(box);
  const most = box.options?.some((option) => option.length > 3) ? MOST_WORDS_ACROSS : MOST_ACROSS;
  pad.style.setProperty("--across", Math.ceil(keys.length / Math.ceil(keys.length / most)));
  pad.replaceChildren(...keys);
}

onShow(() => {
  remake();
  pad.hidden = isReplaying();
  brushes.forEach((button, crosses) => { button.ariaPressed = view.crossing === Boolean(crosses); });
});
