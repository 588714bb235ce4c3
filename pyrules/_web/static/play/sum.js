// Equations between words are set out as sums, with the player's digits in their letters.
import { mistakes, showing } from "./board.js";
import { byId, html } from "./dom.js";
import { select } from "./entry.js";
import { puzzle, stops } from "./puzzle.js";
import { isReplaying, onShow, view } from "./view.js";

const letters = new Map(stops.map((stop) => [stop.name, stop]));
const shown = [];

function cell(character) {
  const stop = letters.get(character);
  if (!stop) return html("td", {}, character);
  const made = html("td", { className: "letter", onclick: () => select(stop) });
  made.dataset.letter = character;
  shown.push([made, stop]);
  return made;
}

const row = (characters) => html("tr", {}, ...[...characters].map(cell));
byId("sum").append(...puzzle.sums.map((rows) => html("table", {}, ...rows.map(row))));

onShow(() => {
  if (!shown.length) return;
  const contentOf = showing(), wrong = mistakes();
  for (const [made, stop] of shown) {
    made.textContent = contentOf(stop) ?? "";
    made.classList.toggle("current", stop === view.cursor && !isReplaying());
    made.classList.toggle("wrong", wrong.includes(stop));
  }
});
