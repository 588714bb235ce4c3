// Saving the puzzle as a file.

import { byId, element, offer } from "./dom.js";
import { fileStem } from "./names.js";
import { bytesOf } from "./server.js";
import { say } from "./status.js";

const form = byId("wanted"), fields = form.elements;

function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  // Some browsers read the content only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  say(`Downloaded ${name}.`, "good");
}

/** `current` gives the text and its kind; `work` runs an action on that text. */
export function setUpDownloads(current, work) {
  function name() {
    const { text, kind } = current(), hasKey = !fields.solution.disabled && fields.solution.checked;
    return `${fileStem(text, kind)}${hasKey ? "-with-answer" : ""}.${fields.form.value}`;
  }
  form.onchange = () => {
    offer(fields.paper, fields.form.value === "pdf");
    offer(fields.solution, fields.form.value !== "puz");
    byId("file-name").textContent = name();
  };
  byId("open-downloads").onclick = () => { form.onchange(); byId("downloads").showModal(); };
  form.onsubmit = async (event) => {
    event.preventDefault();
    byId("downloads").close();
    const { form: ending, ...options } = Object.fromEntries(new FormData(form));
    if (ending === "puz") return save(name(), current().text);
    const reply = await work("Drawing", ending, options);
    if (reply) save(name(), bytesOf(reply));
  };
}
