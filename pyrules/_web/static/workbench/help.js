// The part of Help that is about the text's own kind, and the buttons that open Help's samples.

import { byId, element } from "./dom.js";
import { catalogue } from "./server.js";

export async function describe(kind) {
  const about = (await catalogue()).described?.[kind];
  const row = (name, items) => (items.length ? [element("dt", {}, name), element("dd", {}, items.join("; "))] : []);
  byId("own-kind").replaceChildren(...about ? [
    element("h2", {}, `This puzzle: ${kind}`),
    element("p", {}, `${about.rules} ${about.key}`),
    element("dl", {}, ...row("On the board", about.tokens), ...row("Its own lines", about.lines)),
  ] : []);
}

export function setUpHelp(open) {
  for (const sample of byId("manual").querySelectorAll("pre")) {
    sample.after(element("button", { className: "try", onclick: () => open(`${sample.textContent}\n`) }, "Open this sample"));
  }
}
