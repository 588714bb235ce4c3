// A clue whose words are spelt with the boxes' letters is set out as a sum, with the player's digits.
import { showing } from "./board.js";
import { byId, html } from "./dom.js";
import { select } from "./entry.js";
import { stops } from "./puzzle.js";
import { isReplaying, onShow, view } from "./view.js";

const letters = new Map(stops.filter((stop) => stop.way === "value").map((stop) => [stop.name, stop]));
const shown = [];

const isSpelt = (word) => [...word.toUpperCase()].every((letter) => letters.has(letter));

function cell(sign) {
  const stop = letters.get(sign.toUpperCase());
  if (!stop) return html("td", {}, sign.replace("*", "×").replace("-", "−"));
  const made = html("td", { className: "letter", onclick: () => select(stop) });
  made.dataset.letter = stop.name;
  shown.push([made, stop]);
  return made;
}

/** A row for each term, with its sign at the left and its units at the right. */
function table(equation) {
  const terms = equation.replaceAll(/\s/g, "").replaceAll("==", "=").split(/(?<=[\p{L}\d)])(?=[^\p{L}\d)])/u);
  const rows = terms.map((term) => term.match(/^([^\p{L}\d]*)(.*)$/u).slice(1));
  const width = Math.max(...rows.map(([, word]) => word.length));
  const row = ([sign, word]) => html("tr", {}, cell(sign), ...[...word.padStart(width)].map(cell));
  return html("table", {}, ...rows.map(row));
}

for (const { textContent } of document.querySelectorAll("#clues span")) {
  for (const equation of textContent.split(/\band\b|[,;]/)) {
    const words = equation.match(/\p{L}+/gu) ?? [];
    if (words.some((word) => word.length > 1) && words.every(isSpelt)) byId("sum").append(table(equation));
  }
}
byId("sum").hidden = !shown.length;

onShow(() => {
  if (!shown.length) return;
  const contentOf = showing();
  for (const [made, stop] of shown) {
    made.textContent = contentOf(stop) ?? "";
    made.classList.toggle("current", stop === view.cursor && !isReplaying());
  }
});
