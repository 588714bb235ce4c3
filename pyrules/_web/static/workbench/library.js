// The list of saved texts.

import { byId, element } from "./dom.js";
import { discard, drafts, ownKey } from "./drafts.js";
import { titleOf } from "./names.js";

const dialog = byId("library");
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function entry({ key, text, made }, open) {
  const title = titleOf(text), isOpen = key === ownKey();
  const about = [isOpen && "open now", made && when.format(made)];
  const remove = () => {
    if (!confirm(`Delete “${title}” for good?`)) return;
    discard(key);
    if (isOpen) open("");
    list(open);
    byId("blank").focus();
  };
  return element("li", {},
    element("button", { className: "draft", onclick: () => { dialog.close(); open(text, key); } },
      element("strong", {}, title), " ", element("span", { className: "aside" }, about.filter(Boolean).join(" · "))),
    element("button", { ariaLabel: `Delete ${title}`, onclick: remove }, "Delete"));
}

function list(open) {
  const entries = drafts().map((draft) => entry(draft, open));
  const none = element("li", { className: "aside" }, "What you write or generate will be kept here.");
  byId("drafts").replaceChildren(...entries.length ? entries : [none]);
}

export function setUpLibrary(open, startBlank) {
  byId("open-library").onclick = () => { list(open); dialog.showModal(); };
  byId("blank").onclick = () => { dialog.close(); startBlank(); };
}
