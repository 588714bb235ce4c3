"use strict";
// A box holds a value, a mark ("." is a cross), or pencil notes. pyrules/_services/playing.py makes the data.
const byId = (id) => document.getElementById(id);
const { boxes, solutions, steps, looks, entities, scale, key } = JSON.parse(byId("data").textContent);
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const board = byId("board");
const clues = [...document.querySelectorAll("#clues input")];
const lookOf = (box, value) => (Object.hasOwn(looks[box.look], value) ? looks[box.look][value] : undefined);

// The saved form. Keep it readable by later versions: `format` says which it is.
let game = { format: 1, values: {}, notes: {}, crossed: [] };
let past = [], future = [];
let current = 0, pencil = false, replayAt = null, typed = "", brush = null, nudged = null;

function element(name, attributes, text) {
  const made = document.createElementNS(board.namespaceURI, name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  if (text !== undefined) made.textContent = text;
  return made;
}

const groups = boxes.map((box, index) => {
  const transform = `translate(${box.x * scale} ${box.y * scale})`;
  const group = element("g", { class: "box", transform, "data-index": index });
  const width = box.width * scale, height = box.height * scale;
  group.append(element("g", {}), element("rect", { x: -width / 2, y: -height / 2, width, height }));
  return board.insertBefore(group, byId("over"));
});

function drawBox(index, value, notes) {
  const box = boxes[index], content = groups[index].firstChild, state = JSON.stringify([value, notes]);
  if (content.dataset.state === state) return;
  content.dataset.state = state;
  content.innerHTML = lookOf(box, value)?.picture ?? "";
  const write = (text, x, y, size, colour) =>
    content.append(element("text", { x, y: y + size * 0.35, "font-size": size, class: colour }, text));
  if (value === ".") write("×", 0, 0, 25 * Math.min(box.width, box.height) + 2, "fill-faint");
  else if (value !== undefined && !content.firstChild) {
    write(value, 0, 0, Math.min(23, 58 / value.length), "fill-answer");
  } else if (value === undefined) {
    const across = notes.length > 9 ? 5 : 3;
    notes.forEach((note, n) => write(lookOf(box, note)?.letter ?? note, ((n % across) + 0.5) * 33 / across - 16.5,
      (Math.floor(n / across) + 0.5) * 30 / across - 12, 30 / across, "fill-answer"));
  }
}

function draw({ lit = [], wrong = [], cited = [] } = {}) {
  const replayed = new Map(steps.slice(0, replayAt ?? 0).flatMap((step) => step.decides));
  boxes.forEach((box, index) => {
    if (replayAt === null) drawBox(index, game.values[box.id], game.notes[box.id] ?? []);
    else drawBox(index, replayed.get(index)?.toString(), []);
    groups[index].classList.toggle("current", index === current);
    groups[index].classList.toggle("lit", lit.includes(index));
    groups[index].classList.toggle("wrong", wrong.includes(index));
  });
  for (const clue of clues) {
    clue.checked = game.crossed.includes(clue.value);
    clue.parentNode.classList.toggle("lit", cited.includes(Number(clue.value)));
  }
  byId("undo").disabled = !past.length;
  byId("redo").disabled = !future.length;
  byId("pencil").setAttribute("aria-pressed", pencil);
  byId("replay").setAttribute("aria-pressed", replayAt !== null);
  byId("back").hidden = byId("next").hidden = replayAt === null;
  const value = boxes[current] && game.values[boxes[current].id];
  const said = value === undefined ? "empty" : value === "." ? "no" : lookOf(boxes[current], value)?.words ?? value;
  byId("where").textContent = boxes[current] && replayAt === null ? `${boxes[current].name}: ${said}` : "";
}

const say = (text) => { byId("message").textContent = text; };
const valueAt = (index) => game.values[boxes[index].id];

// With several solutions, the player is held to the one that is closest.
function judge() {
  const judged = solutions.map((solution) => ({
    solution,
    wrong: [...boxes.keys()].filter((i) => valueAt(i) !== undefined && valueAt(i) !== String(solution[i])),
    missing: [...boxes.keys()].filter((i) => valueAt(i) === undefined && solution[i] !== "."),
  }));
  judged.sort((a, b) => a.wrong.length - b.wrong.length || a.missing.length - b.missing.length);
  const best = judged[0];
  return { ...best, solved: !best.wrong.length && (!best.missing.length || linksAll()) };
}

// A logic grid is done once its ticks tie every value to its entity, even with boxes left empty.
function linksAll() {
  if (!entities) return false;
  const parents = new Map(boxes.flatMap((box) => box.ends.map((end) => [end, end])));
  const root = (end) => (parents.get(end) === end ? end : root(parents.get(end)));
  boxes.forEach(({ ends }, index) => valueAt(index) === "dot" && parents.set(root(ends[0]), root(ends[1])));
  const isWhole = (ends) => new Set(ends.map(root)).size === entities;
  const ticked = (name) => boxes.filter((box, index) => box.shares === name && valueAt(index) === "dot");
  const shared = new Set(boxes.flatMap((box) => box.shares ?? []));
  return isWhole([...parents.keys()]) && [...shared].every((name) => isWhole(ticked(name).map((box) => box.ends[0])));
}

function changed() {
  replayAt = nudged = null;
  try { localStorage.setItem(key, JSON.stringify(game)); } catch { /* play goes on unsaved */ }
  say(judge().solved ? "Solved. Well done!" : "");
  draw();
}

function edit(change) {
  past.push(JSON.stringify(game));
  future = [];
  change();
  changed();
}

function travel(from, to) {
  if (!from.length) return;
  to.push(JSON.stringify(game));
  game = JSON.parse(from.pop());
  changed();
}

function enter(value) {
  const id = boxes[current].id, notes = game.notes[id] ?? [];
  edit(() => {
    if (value === undefined) { delete game.values[id]; delete game.notes[id]; return; }
    if (!pencil) { game.values[id] = value; return; }
    const note = boxes[current].marks ? "?" : value;
    game.notes[id] = notes.includes(note) ? notes.filter((n) => n !== note) : [...notes, note].sort();
  });
}

function cycle() {
  const box = boxes[current], order = box.marks ? [...box.marks, "."] : box.options.map(String);
  enter(order[order.indexOf(valueAt(current)) + 1]);
}

function select(index) {
  const options = (box) => JSON.stringify([box?.options, box?.low, box?.high]);
  const same = byId("palette").firstChild && options(boxes[current]) === options(boxes[index]);
  current = index;
  typed = "";
  if (!same && boxes[index] && !boxes[index].marks) showPalette(boxes[index]);
  draw();
}

function showPalette(box) {
  const controls = [...box.options.map(String), undefined].map((value) => {
    const button = document.createElement("button");
    button.textContent = lookOf(box, value)?.letter ?? value ?? "Erase";
    button.onclick = () => enter(value);
    return button;
  });
  if (!box.options.length) {
    const field = Object.assign(document.createElement("input"), { type: "text", inputMode: "numeric" });
    field.placeholder = field.ariaLabel = `${box.low} to ${box.high}`;
    field.onchange = () => { enter(field.value.trim() || undefined); field.value = ""; };
    controls.unshift(field);
  }
  byId("palette").replaceChildren(...controls);
}

function move([down, across]) {
  const from = boxes[current];
  const distance = ({ x, y }) => {
    const ahead = (y - from.y) * down + (x - from.x) * across;
    const aside = Math.abs((y - from.y) * across + (x - from.x) * down);
    // Level and upright lines lie half a cell aside from each other, and both must be in reach.
    return ahead > 0 ? ahead + (from.id.includes("-") ? 0.5 : 1000) * aside : Infinity;
  };
  const distances = boxes.map(distance), least = Math.min(...distances);
  if (least < Infinity) select(distances.indexOf(least));
}

// A second digit extends the first, if together they are a value.
function type(letter) {
  const box = boxes[current], options = (box.options ?? []).map((option) => String(option).toUpperCase());
  if (box.marks) return letter === "X" && (enter("."), true);
  const starts = (text) => (options.length ? options.some((o) => o.startsWith(text)) : /^-?\d*$/.test(text));
  const text = [typed + letter, letter].find(starts);
  if (text === undefined) return false;
  typed = text;
  if (options.includes(text) || (!options.length && text !== "-")) enter(text);
  return true;
}

function check() {
  replayAt = null;
  const { wrong, solved } = judge();
  const mistakes = `${wrong.length} ${wrong.length === 1 ? "mistake is" : "mistakes are"} marked.`;
  say(solved ? "Solved. Well done!" : wrong.length ? mistakes : "No mistakes so far.");
  draw({ wrong });
  return solved || wrong.length > 0;
}

// The first placement that the player lacks, with the crossings-off that lead up to it.
function hint() {
  if (check()) return;
  const { solution, missing } = judge();
  const places = (step) => step.decides.filter(([, value]) => value !== ".").map(([index]) => index);
  const last = steps.findIndex((step) => places(step).some((index) => missing.includes(index)));
  if (last < 0) {
    const box = boxes[missing[0]], value = solution[missing[0]];
    say(`No step forces it, but try this for ${box.name}: ${lookOf(box, value)?.words ?? value}.`);
    return draw({ lit: [missing[0]] });
  }
  const first = steps.slice(0, last).findLastIndex((step) => places(step).length) + 1;
  const shown = steps.slice(first, last + 1);
  say(nudged === last ? shown.map((step) => step.text).join("\n") : "Look at what is lit. Ask again to learn why.");
  nudged = last;
  draw({ lit: places(steps[last]), cited: shown.flatMap((step) => step.clues) });
}

function replay(at) {
  replayAt = at === null ? null : Math.max(0, Math.min(steps.length, at));
  const step = steps[replayAt - 1];
  say(step ? `Step ${replayAt} of ${steps.length}. ${step.text}` : "");
  draw({ lit: step?.decides.map(([index]) => index), cited: step?.clues });
}

const indexAt = (event) => Number(event.target.closest(".box")?.dataset.index ?? NaN);
function press(event) {
  if (Number.isNaN(indexAt(event))) return;
  select(indexAt(event));
  if (boxes[current].marks) cycle();
}
// A mouse acts as it goes down, so that it can drag; a finger may only be scrolling.
let byMouse = false;
board.onpointerdown = (event) => {
  byMouse = event.pointerType === "mouse";
  if (!byMouse || event.button) return;
  press(event);
  brush = boxes[current]?.paints && !pencil ? { value: valueAt(current), like: boxes[current] } : null;
};
document.onpointerup = () => { brush = null; };
board.onclick = (event) => { if (!byMouse) press(event); };
board.onpointerover = (event) => {
  const dragging = brush && event.pointerType === "mouse" && event.buttons === 1;
  const box = boxes[indexAt(event)];
  if (!dragging || !box?.paints || box.marks[0] !== brush.like.marks[0] || indexAt(event) === current) return;
  select(indexAt(event));
  enter(brush.value);
};
board.oncontextmenu = (event) => {
  if (!boxes[indexAt(event)]?.marks) return;
  event.preventDefault();
  select(indexAt(event));
  enter(".");
};
board.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !boxes.length) return;
  const letter = event.key.toUpperCase();
  if (MOVES[event.key]) move(MOVES[event.key]);
  else if (letter === " " || letter === "ENTER") cycle();
  else if (letter === "BACKSPACE" || letter === "DELETE") { typed = ""; enter(undefined); }
  else if (letter === "P") byId("pencil").click();
  else if (letter.length > 1 || !type(letter)) return;
  event.preventDefault();
};
document.onkeydown = (event) => {
  const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (letter === "y" || (letter === "z" && event.shiftKey)) travel(future, past);
  else if (letter === "z") travel(past, future);
};
for (const clue of clues) {
  clue.onchange = () => edit(() => { game.crossed = clues.filter((c) => c.checked).map((c) => c.value); });
}
const actions = {
  pencil: () => { pencil = !pencil; draw(); },
  undo: () => travel(past, future),
  redo: () => travel(future, past),
  check,
  hint,
  replay: () => replay(replayAt === null ? 1 : null),
  back: () => replay(replayAt - 1),
  next: () => replay(replayAt + 1),
  clear: () => edit(() => Object.assign(game, { values: {}, notes: {}, crossed: [] })),
  reveal: () => edit(() => judge().solution.forEach((value, i) => {
    if (value === ".") delete game.values[boxes[i].id];
    else game.values[boxes[i].id] = String(value);
  })),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("replay").hidden = !steps.length;

try {
  const saved = JSON.parse(localStorage.getItem(key));
  if (saved?.format === 1) game = { ...game, ...saved };
} catch { /* a damaged save starts a new game */ }
select(0);
if (judge().solved) say("Solved. Well done!");
