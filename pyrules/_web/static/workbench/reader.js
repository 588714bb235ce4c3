// Reading the text as it is typed, one request at a time.

import { ask } from "./server.js";

const PAUSE = 350;
// Ending a request costs the server a fresh worker, so an outdated one may finish if it is quick.
const PATIENCE = 3000;

/** A function that takes each new text, and calls `show` only with the reply for the latest. */
export function reader(show) {
  let latest, timer, current;

  async function read() {
    const text = latest;
    if (current || !text.trim()) return;
    clearTimeout(timer);
    const own = current = new AbortController();
    const reply = await ask("read", { text }, own.signal);
    current = null;
    if (text === latest && !own.signal.aborted) show(reply);
    else read();
  }

  return (text, isTyped) => {
    const outdated = current;
    if (outdated) setTimeout(() => outdated.abort(), PATIENCE);
    latest = text;
    clearTimeout(timer);
    timer = setTimeout(read, isTyped ? PAUSE : 0);
  };
}
