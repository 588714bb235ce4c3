// The examples, each with a picture that is drawn once its card is in sight.

import { pictureSource } from "./blocks.js";
import { byId, element } from "./dom.js";
import { ask, examples } from "./server.js";
import { fail } from "./status.js";

const dialog = byId("gallery");
const undrawn = new Map();
const inSight = new Set();
let isDrawing = false;

// One at a time, so that the pictures never hold up the puzzle that is chosen.
async function draw() {
  if (isDrawing) return;
  isDrawing = true;
  for (const image of inSight) {
    if (!dialog.open) break;
    inSight.delete(image);
    watcher.unobserve(image);
    const text = undrawn.get(image), svg = (await ask("picture", { text })).blocks?.[0].picture;
    if (svg) image.src = pictureSource(svg);
    else image.replaceWith(element("code", { ariaHidden: "true" }, text));
  }
  isDrawing = false;
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
  draw();
});

function card({ kind, title, text }, open) {
  const image = element("img", { alt: "" });
  undrawn.set(image, text);
  watcher.observe(image);
  const onclick = () => { dialog.close(); open(text); };
  return element("li", {}, element("button", { onclick }, element("span", { className: "frame" }, image),
    element("strong", {}, kind.replaceAll("-", " ")), " ", element("span", { className: "aside" }, title)));
}

function filter() {
  const wanted = byId("search").value.trim().toLowerCase().replaceAll("-", " "), cards = [...byId("cards").children];
  for (const each of cards) each.hidden = !each.textContent.toLowerCase().includes(wanted);
  byId("no-cards").textContent = cards.every((each) => each.hidden) ? "No example has that in its name." : "";
}

const FIRST = ["logic-grid", "rules"];
const rank = ({ kind }) => (FIRST.includes(kind) ? FIRST.indexOf(kind) : FIRST.length);

export function setUpGallery(open) {
  byId("search").oninput = filter;
  byId("open-gallery").onclick = async () => {
    const found = await examples();
    if (found.error) return fail(found.error);
    if (!undrawn.size) byId("cards").append(...found.sort((a, b) => rank(a) - rank(b)).map((each) => card(each, open)));
    dialog.showModal();
  };
}
