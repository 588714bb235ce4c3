// A game in the browser's storage. Format 1 has `values`, `notes` and `crossed`; the rest is optional.
import { puzzle } from "./puzzle.js";

let lastSeen = null;

const isText = (value) => typeof value === "string";
const listOf = (value) => (Array.isArray(value) ? value : []);
const entriesOf = (value, isSound) => Object.entries(value ?? {}).filter(([, entry]) => isSound(entry));
const isNotes = (notes) => Array.isArray(notes) && notes.every(isText);

function decoded(saved) {
  const fields = {
    values: new Map(entriesOf(saved.values, isText)),
    notes: new Map(entriesOf(saved.notes, isNotes)),
    crossed: new Map(listOf(saved.crossed).map((key) => [key, true])),
    flags: new Map(entriesOf(saved.flags, Boolean)),
  };
  const isChange = (change) => Array.isArray(change) && Object.hasOwn(fields, change[0]);
  const moves = (list) => listOf(list).filter((move) => Array.isArray(move) && move.every(isChange));
  return { fields, past: moves(saved.past), future: moves(saved.future) };
}

export const newGame = () => decoded({});

/** The stored game, if this tab has not seen it yet. */
export function loadIfChanged() {
  try {
    const text = localStorage.getItem(puzzle.key);
    if (text === lastSeen) return null;
    lastSeen = text;
    const saved = JSON.parse(text);
    return saved?.format === 1 ? decoded(saved) : null;
  } catch {
    return null;
  }
}

/** Says whether it could be stored. If there is no room for the history, the position still is. */
export function save({ fields: { values, notes, crossed, flags }, past, future }) {
  const position = {
    format: 1,
    values: Object.fromEntries(values),
    notes: Object.fromEntries(notes),
    crossed: [...crossed.keys()],
    flags: Object.fromEntries(flags),
  };
  return write({ ...position, past, future }) || write(position);
}

function write(saved) {
  const text = JSON.stringify(saved);
  try {
    localStorage.setItem(puzzle.key, text);
  } catch {
    return false;
  }
  lastSeen = text;
  return true;
}
