"use strict";
const byId = (id) => document.getElementById(id);
const text = byId("text");
const STATUSES = {
  unique: "Exactly one solution.", multiple: "More than one solution.", none: "No solution.",
  solved: "It has a solution; time ran out before a second was ruled out.",
  timeout: "Time ran out; nothing is known.", invalid: "The puzzle cannot be read.",
};
const say = (words) => { byId("message").textContent = words; };
let latest = 0, typing;

function selectLine(number) {
  const lines = text.value.split("\n"), start = lines.slice(0, number - 1).join("\n").length + (number > 1);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

function showRecord(record) {
  say(STATUSES[record.status] ?? "");
  const note = (level) => ({ line, message, text: clue, reading }) => {
    const button = Object.assign(document.createElement("button"), { className: level });
    button.textContent = `Line ${line}: ${message ?? clue}`;
    if (reading) button.appendChild(document.createElement("code")).textContent = reading;
    button.onclick = () => selectLine(line);
    return document.createElement("li").appendChild(button).parentNode;
  };
  byId("notes").replaceChildren(
    ...record.errors.map(note("error")), ...record.warnings.map(note("warning")), ...record.clues.map(note("clue")));
}

const post = (action, request) => fetch(`/api/${action}`,
  { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) });

// The reply, unless the request failed or a later one has been made.
async function ask(action, more = {}) {
  clearTimeout(typing);
  const own = ++latest;
  say("Working…");
  try {
    const response = await post(action, { text: text.value, ...more });
    const reply = await response.json();
    if (own !== latest) return null;
    say(reply.error ?? "");
    if (reply.record) showRecord(reply.record);
    return response.ok && reply.record?.status !== "invalid" ? reply : null;
  } catch {
    say("The workbench does not answer. Is `pyrules serve` still running?");
    return null;
  }
}

function edited() {
  try { localStorage.setItem("pyrules:workbench", text.value); } catch { /* it goes on unsaved */ }
  byId("report").textContent = "";
  latest += 1;
  clearTimeout(typing);
  if (text.value.trim()) typing = setTimeout(() => ask("read"), 400);
}

const bytesOf = (reply) => Uint8Array.from(atob(reply.file), (letter) => letter.charCodeAt(0));

for (const action of ["solve", "check", "explain"]) {
  byId(action).onclick = async () => { byId("report").textContent = (await ask(action))?.report ?? ""; };
}
byId("generate").onclick = async () => {
  const reply = await ask("generate", { kind: byId("kind").value, difficulty: byId("difficulty").value });
  if (!reply) return;
  // A further puzzle must not cost the text that was there, so it goes in by an undoable edit.
  text.select();
  if (!document.execCommand("insertText", false, reply.text)) text.value = reply.text;
  edited();
};
byId("play").onclick = async () => {
  const reply = await ask("html");
  if (!reply) return;
  Object.assign(byId("player"), { srcdoc: new TextDecoder().decode(bytesOf(reply)), hidden: false });
  byId("player").scrollIntoView();
};
byId("download").onclick = async () => {
  const form = byId("form").value, reply = form === "puz" || await ask(form);
  if (!reply) return;
  const href = URL.createObjectURL(new Blob([form === "puz" ? text.value : bytesOf(reply)]));
  Object.assign(document.createElement("a"), { href, download: `puzzle.${form}` }).click();
};
text.oninput = edited;
try { text.value ||= localStorage.getItem("pyrules:workbench") ?? ""; } catch { /* it starts empty */ }
edited();

post("kinds", {}).then((response) => response.json()).then(({ kinds }) => {
  const menu = byId("kind");
  menu.append(...kinds.filter((kind) => kind !== menu.value).map((kind) => new Option(kind)));
}).catch(() => { /* the next request says what is wrong */ });
