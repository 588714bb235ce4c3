// What the player has entered, and its history. A *move* is a list of [field, id, before, after].
import { puzzle } from "./puzzle.js";
import { loadIfChanged, newGame, save } from "./storage.js";

const MOST_MOVES = 300;
const listeners = [];
let game = loadIfChanged() ?? newGame();
let isStored = true;

export const read = (field, id) => game.fields[field].get(id);
export const valueOf = (stop) => stop.given ?? read("values", stop.id);
export const notesOf = (box) => read("notes", box.id) ?? [];
export const canUndo = () => game.past.length > 0;
export const canRedo = () => game.future.length > 0;
export const isUnsaved = () => !isStored;
export const onChange = (listener) => listeners.push(listener);
export const everything = () =>
  Object.entries(game.fields).flatMap(([field, entries]) => [...entries.keys()].map((id) => [field, id]));

function write(field, id, value) {
  if (value === undefined || value === null) game.fields[field].delete(id);
  else game.fields[field].set(id, value);
}

const announce = () => listeners.forEach((listener) => listener());

// Another tab may have played on. Each move is made on top of that, so that neither loses any.
function catchUp() {
  const stored = loadIfChanged();
  if (stored) game = stored;
  return stored !== null;
}

function commit() {
  isStored = save(game);
  announce();
}

const revert = (move) => move.toReversed().forEach(([field, id, before]) => write(field, id, before));

/**
 * Makes the changes, each [field, id, value], and returns the move. If `earlier` is still the last
 * move, they become part of it, and are undone with it.
 */
export function play(changes, earlier) {
  catchUp();
  const made = changes
    .map(([field, id, value]) => [field, id, read(field, id) ?? null, value ?? null])
    .filter(([, , before, after]) => JSON.stringify(before) !== JSON.stringify(after));
  if (!made.length) return earlier;
  if (!earlier || earlier !== game.past.at(-1)) game.past = [...game.past.slice(1 - MOST_MOVES), []];
  const move = game.past.at(-1);
  for (const change of made) {
    move.push(change);
    write(change[0], change[1], change[3]);
  }
  game.future = [];
  commit();
  return move;
}

/** Takes back a move that turned out to be the start of something else. */
export function retract(move) {
  if (!move || move !== game.past.at(-1)) return;
  revert(game.past.pop());
  commit();
}

export function undo() {
  catchUp();
  if (!canUndo()) return;
  game.future.push(game.past.pop());
  revert(game.future.at(-1));
  commit();
}

export function redo() {
  catchUp();
  if (!canRedo()) return;
  game.past.push(game.future.pop());
  for (const [field, id, , after] of game.past.at(-1)) write(field, id, after);
  commit();
}

const refresh = () => catchUp() && announce();
addEventListener("storage", (event) => event.key === puzzle.key && refresh());
addEventListener("focus", refresh);
