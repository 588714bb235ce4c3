// The list below the text: its faults, the categories that were found, and each clue's reading.

import { byId, element, withQuotes } from "./dom.js";

const LEVELS = { error: "Error", warning: "Warning" };

/** `goTo` is called with a note or a clue that is chosen. */
export function showNotes({ notes = [], categories = [], story, record }, goTo) {
  const item = (place, className, ...content) => element("li", {},
    element("button", { className, onclick: () => goTo(place) },
      element("span", { className: "where" }, `Line ${place.line}`), " ", element("span", {}, ...content)));
  const fault = (note) => item(note, note.level, element("strong", {}, `${LEVELS[note.level]}: `), withQuotes(note.message));
  const reading = (clue) => item(clue, "clue", clue.text, element("code", {}, clue.reading));
  const clues = record?.clues.filter((clue) => clue.reading !== clue.text) ?? [];

  const parts = [notes.length && element("ul", {}, ...notes.map(fault))];
  if (categories.length) {
    parts.push(element("h2", {}, "Categories found in the text"),
      element("pre", { id: "categories" }, categories.join("\n")),
      element("p", { className: "aside" }, "To correct them, put these lines above the clues and edit them."));
  }
  if (clues.length) {
    parts.push(element("h2", {}, "How the clues were read"), element("ul", {}, ...clues.map(reading)));
  }
  if (story && !categories.length) {
    parts.push(element("p", { className: "aside" }, "The text before the first category is the story, and was not read as clues."));
  }
  byId("notes").replaceChildren(...parts.filter(Boolean));
  byId("notes").hidden = !byId("notes").hasChildNodes();
  byId("notes").classList.remove("stale");
  if (notes.length) byId("notes").scrollTop = 0;
}
