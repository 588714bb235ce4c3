// Which view is shown. A wide screen always has the text beside it; a narrow one shows one thing.

import { byId } from "./dom.js";

const PANELS = {
  text: "drawing", picture: "drawing", solve: "report", check: "report", explain: "report", play: "game", help: "manual",
};
const narrow = matchMedia("(max-width: 52rem)");
const main = document.querySelector("main");

export const currentView = () => main.dataset.view;

export function showView(view) {
  main.dataset.view = view;
  const marked = view === "text" && !narrow.matches ? "picture" : view;
  for (const button of byId("views").children) button.setAttribute("aria-current", button.id === marked);
  for (const panel of byId("panels").children) panel.hidden = panel.id !== PANELS[view];
}

narrow.onchange = () => showView(currentView());
