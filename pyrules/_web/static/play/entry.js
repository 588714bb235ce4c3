// Putting values, marks and pencil notes in boxes.
import { notesOf, play, read, retract, valueOf } from "./game.js";
import { CROSS, isBox } from "./puzzle.js";
import { isReplaying, show, view } from "./view.js";

// After so many milliseconds, a digit starts a new value, unless values can be long.
const PAUSE = 1500;
/** What was last typed: its `text`, its `time`, and the `move` that it made. */
let typed = null;

export function select(stop, showsCursor = true) {
  typed = null;
  show({ cursor: stop, draft: "", showsCursor });
}

/** Gives each box its value, as one move with `earlier`. */
export function put(entries, earlier) {
  if (isReplaying()) return undefined;
  return play(entries.map(([box, value]) => ["values", box.id, value]), earlier);
}

function toggleNote(box, note) {
  const notes = notesOf(box).includes(note) ? notesOf(box).filter((other) => other !== note) : [...notesOf(box), note];
  notes.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return play([["notes", box.id, notes.length ? notes : undefined], ["values", box.id, undefined]]);
}

export function endTyping() {
  typed = null;
  if (view.draft) show({ draft: "" });
}

export function togglePencil() {
  endTyping();
  show({ pencil: !view.pencil });
}

export function enter(value) {
  const box = view.cursor;
  endTyping();
  if (!isBox(box) || isReplaying()) return undefined;
  return view.pencil ? toggleNote(box, box.marks ? "?" : value) : put([[box, value]]);
}

/** Clears the value, which brings back any notes; and with no value, the notes. */
export function erase() {
  const box = view.cursor;
  endTyping();
  if (isBox(box) && !isReplaying()) play([[read("values", box.id) === undefined ? "notes" : "values", box.id]]);
}

const toggle = (value) => (valueOf(view.cursor) === value && !view.pencil ? erase() : enter(value));
export const cross = () => view.cursor.marks && toggle(CROSS);

export function cycle() {
  const box = view.cursor, order = box.marks ? [...box.marks, CROSS] : box.options;
  if (!order || (view.pencil && !box.marks) || typed) endTyping();
  else enter(order[order.indexOf(valueOf(box)) + 1]);
}

/** What some typing comes to: a `value`, or just the start of one. Null if it is neither. */
function reading({ options, low, high }, text) {
  if (options) {
    const starting = options.filter((option) => option.toUpperCase().startsWith(text));
    const exact = starting.find((option) => option.length === text.length);
    return starting.length ? { value: exact ?? (/^[-\d]/.test(text) ? undefined : starting[0]) } : null;
  }
  if (text === "-") return BigInt(low) < 0 ? {} : null;
  if (!/^(0|-?[1-9]\d*)$/.test(text)) return null;
  const number = BigInt(text);
  if (number >= BigInt(low) && number <= BigInt(high)) return { value: text };
  return (number > 0 && number < BigInt(low)) || (number < 0 && number > BigInt(high)) ? {} : null;
}

/** A key goes on from the last if together they make a value, which then replaces the first. */
export function type(key) {
  const box = view.cursor;
  if (!isBox(box) || box.marks || isReplaying()) return false;
  const waits = view.draft || Math.max(box.low.length, box.high.length) > 2;
  const goesOn = typed && (waits || Date.now() - typed.time < PAUSE) && reading(box, typed.text + key);
  const text = goesOn ? typed.text + key : key, found = reading(box, text);
  if (!found) return false;
  if (goesOn) retract(typed.move);
  const move = found.value === undefined ? undefined : enter(found.value);
  const canGrow = box.options?.some((option) => option.length > text.length && option.toUpperCase().startsWith(text));
  typed = canGrow === false ? null : { text, move, time: Date.now() };
  show({ draft: found.value === undefined ? text : "" });
  return true;
}
