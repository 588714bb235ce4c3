// What is on show but is no part of the game. It is not saved, and cannot be undone.
import { boxes, stops } from "./puzzle.js";

const listeners = [];

export const view = {
  cursor: boxes[0] ?? stops[0],
  /** Where marks are put, the cursor only gets in the way of a finger or a mouse. */
  showsCursor: boxes[0]?.way === "value",
  pencil: false,
  crossing: false,
  /** What has been typed, while it is only the start of a value. */
  draft: "",
  /** How many steps are being replayed; null during play. */
  replayed: null,
  /** The boxes that Check found wrong, each with what it held. */
  mistakes: new Map(),
  /** For a hint or a step: the boxes that are `lit`, the `steps` that it cites, and `ghosts` of crosses. */
  focus: null,
};

export const isReplaying = () => view.replayed !== null;
export const onShow = (listener) => listeners.push(listener);

export function show(changes = {}) {
  Object.assign(view, changes);
  for (const listener of listeners) listener();
}
