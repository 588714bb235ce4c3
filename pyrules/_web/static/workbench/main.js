// The workbench. All that it shows is about the text as it stands; a change withdraws the rest.

import { block } from "./blocks.js";
import { byId, element } from "./dom.js";
import { setUpDownloads } from "./downloads.js";
import { adopt, resume, save } from "./drafts.js";
import { Editor } from "./editor.js";
import { setUpGallery } from "./gallery.js";
import { setUpGenerator } from "./generator.js";
import { describe, setUpHelp } from "./help.js";
import { setUpLibrary } from "./library.js";
import { showNotes } from "./notes.js";
import { reader } from "./reader.js";
import { bytesOf } from "./server.js";
import { cancel, fail, isBusy, run, say, stop } from "./status.js";
import { summary, verdict } from "./verdicts.js";
import { currentView, showView } from "./views.js";

const WORK = { solve: "Solving", check: "Checking", explain: "Explaining" };

const editor = new Editor(byId("editor"), edited);
const read = reader(showReading);
// What is known of the present text.
let known = {};

function keep() {
  byId("unsaved").hidden = save(editor.text);
}

function edited({ isPaste, isFreshStart }) {
  // What was pasted over or wiped out stays under Saved.
  if (isFreshStart) adopt(editor.text);
  keep();
  changed(!isPaste);
}

function changed(isTyped) {
  cancel();
  known = { isTyped, kind: known.kind, results: {} };
  byId("report").replaceChildren();
  byId("game").replaceChildren();
  if (currentView() !== "help") showView("text");
  // These are dimmed and not removed, or they would flicker with each key.
  for (const id of ["drawing", "notes"]) byId(id).classList.add("stale");
  read(editor.text, isTyped);
  if (editor.text.trim()) return say("Reading…", "busy");
  clearReading();
  say("There is no puzzle yet.");
}

function clearReading() {
  known.kind = null;
  byId("drawing").replaceChildren();
  editor.underline([]);
  showNotes({});
}

function open(text, key) {
  adopt(text, key);
  showView("text");
  editor.load(text);
  clearReading();
  changed(false);
}

function goTo(place) {
  if (byId("source").offsetParent === null) showView("text");
  editor.select(place);
}

function annotate(reply) {
  known.kind = reply.record.kind;
  editor.underline(reply.notes);
  showNotes(reply, goTo);
  if (currentView() === "help") describe(known.kind);
}

function showReading(reply) {
  // Work that the user asked for says more than this does.
  const isHeard = !isBusy() && !known.hasWorked;
  if (reply.error) return isHeard && fail(reply.error);
  known.summary = summary(reply);
  if (!known.isAnnotated) annotate(reply);
  if (isHeard) say(...known.summary);
  if (reply.blocks) {
    byId("drawing").replaceChildren(...reply.blocks.map(block));
    byId("drawing").classList.remove("stale");
  } else if (!known.isTyped) {
    byId("drawing").replaceChildren();
    editor.scrollTo(reply.notes[0]);
  }
}

/** The reply to an action on the text; or null, once the user has been told why there is none. */
async function work(words, action, options = {}) {
  if (!editor.text.trim()) {
    showView("text");
    editor.focus();
    return null;
  }
  known.hasWorked = true;
  const reply = await run(words, action, { text: editor.text, ...options });
  if (reply?.record) {
    annotate(reply);
    known.isAnnotated = true;
  }
  if (reply?.record?.status !== "invalid") return reply;
  say(...summary(reply));
  showView("text");
  editor.select(reply.notes[0]);
  return null;
}

async function showResult(action) {
  // Coming back to a view shows its result at once; asking again from within it does the work anew.
  const kept = currentView() !== action && known.results[action];
  cancel();
  showView(action);
  byId("report").replaceChildren();
  const reply = kept || await work(WORK[action], action);
  if (!reply) return;
  known.results[action] = reply;
  const { said, blocks } = verdict(reply);
  say(...said);
  byId("report").replaceChildren(...blocks.map(block));
}

// The keys go to the game, unless the user has moved on while it was made.
function focusGame() {
  if (currentView() === "play" && !byId("source").contains(document.activeElement)) byId("player").contentWindow.focus();
}

async function play() {
  showView("play");
  if (!byId("game").hasChildNodes()) {
    const reply = await work("Making the game", "html", { solution: "on" });
    if (!reply) return;
    const srcdoc = new TextDecoder().decode(bytesOf(reply));
    byId("game").replaceChildren(element("iframe", { id: "player", title: "The puzzle, to play", srcdoc, onload: focusGame }));
  }
  focusGame();
  cancel();
  say(...known.summary ?? ["The game is ready."]);
}

byId("text").onclick = () => showView("text");
byId("picture").onclick = () => showView("picture");
byId("help").onclick = () => { showView("help"); describe(known.kind); };
byId("play").onclick = play;
byId("stop").onclick = stop;
for (const action of Object.keys(WORK)) byId(action).onclick = () => showResult(action);
addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") stop();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    showResult("solve");
  }
}, { capture: true });

setUpGallery(open);
setUpHelp((text) => { open(text); byId("solve").focus(); });
setUpGenerator((text) => { open(text); keep(); });
setUpLibrary(open, () => { open(""); editor.focus(); });
setUpDownloads(() => ({ text: editor.text, kind: known.kind }), work);

const resumed = resume();
if (resumed === null) {
  open(`${byId("manual").querySelector("pre").textContent}\n`);
} else {
  editor.load(resumed);
  changed(false);
}
