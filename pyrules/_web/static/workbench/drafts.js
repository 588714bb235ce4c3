// Keeping texts. Each has its own key, and no tab's text is lost to another's.

// This key alone once held the only text, which is therefore a draft like any other.
const PREFIX = "pyrules:workbench";
const LAST = "pyrules:last-draft";
const OWN = "pyrules:tab";

/** What a use of storage gives, or null if the browser forbids it or is full. */
function tried(use) {
  try { return use(); } catch { return null; }
}

const stored = (key) => tried(() => localStorage.getItem(key));
const newKey = () => `${PREFIX}:${Date.now()}:${Math.random().toString(36).slice(2)}`;

/** The newest comes first. */
export function drafts() {
  const keys = (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return keys.sort().reverse()
    .map((key) => ({ key, text: stored(key), made: Number(key.split(":")[2]) }))
    .filter(({ text }) => text.trim());
}

export const discard = (key) => tried(() => localStorage.removeItem(key));

// This tab's text. It has no key while it is an example that was not changed.
let own = { key: null, text: "" };

export const ownKey = () => own.key;

function hold(text, key) {
  own = { key, text };
  tried(() => sessionStorage.setItem(OWN, JSON.stringify(own)));
}

export function adopt(text, key = null) {
  hold(text, key);
  if (key) tried(() => localStorage.setItem(LAST, key));
}

const store = (key, text) => tried(() => { localStorage.setItem(key, text); return true; }) ?? false;
const isIntact = () => own.key !== null && stored(own.key) === own.text;

/** Whether the text could be kept. It replaces only what this tab last saw under its key. */
export function save(text) {
  adopt(text, isIntact() ? own.key : drafts().find((draft) => draft.text === text)?.key ?? newKey());
  if (text.trim()) return store(own.key, text);
  discard(own.key);
  return true;
}

/** If another tab has changed this tab's draft, the two part ways. */
function rescue() {
  if (own.key === null || isIntact() || !own.text.trim()) return;
  hold(own.text, newKey());
  store(own.key, own.text);
}

/** This tab's text before a reload; or else the last that was worked on; or null. */
export function resume() {
  const last = drafts().find(({ key }) => key === stored(LAST)) ?? drafts()[0];
  const found = tried(() => JSON.parse(sessionStorage.getItem(OWN))) ?? last;
  if (!found) return null;
  hold(found.text, found.key);
  rescue();
  return own.text;
}

addEventListener("storage", ({ key }) => { if (key === own.key) rescue(); });
