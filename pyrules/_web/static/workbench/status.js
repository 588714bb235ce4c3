// The line that says how things stand, and the one job that the user waits for.

import { byId, withQuotes } from "./dom.js";
import { ask } from "./server.js";

let job = null;

/** `tone` is "good", "doubt", "bad", "busy" or none. */
export function say(words, tone = "") {
  byId("message").textContent = withQuotes(words);
  byId("status").dataset.tone = tone;
}

export const isBusy = () => job !== null;

function setJob(next) {
  job = next;
  // A button that vanishes would take the keyboard's place with it.
  if (!job && document.activeElement === byId("stop")) document.querySelector("[aria-current=true]").focus();
  byId("stop").hidden = !job;
}

export function cancel() {
  job?.abort();
  setJob(null);
}

export function stop() {
  if (job) say("Stopped.");
  cancel();
}

/** The reply; or null if the job failed, was stopped, or gave way to another. */
export async function run(words, action, request) {
  cancel();
  const own = new AbortController();
  setJob(own);
  say(`${words}…`, "busy");
  const reply = await ask(action, request, own.signal);
  if (own.signal.aborted) return null;
  setJob(null);
  if (reply.error) fail(reply.error);
  return reply.error ? null : reply;
}

export const fail = (message) => say(message[0].toUpperCase() + message.slice(1).replace(/[^.?]$/, "$&."), "bad");
