// The list of clues. The player can cross them off, and a hint or a step lights those that it cites.
import { play, read } from "./game.js";
import { isReplaying, onShow, view } from "./view.js";

const ticks = [...document.querySelectorAll("#clues input")];

const isCited = (tick, steps) => steps.some((step) => step.clues.includes(Number(tick.value)));
export const citedBy = (steps) => ticks.filter((tick) => isCited(tick, steps)).map((tick) => tick.parentNode.textContent);

for (const tick of ticks) tick.onchange = () => play([["crossed", tick.value, tick.checked || undefined]]);

onShow(() => {
  for (const tick of ticks) {
    tick.checked = Boolean(read("crossed", tick.value));
    tick.disabled = isReplaying();
    tick.parentNode.classList.toggle("lit", isCited(tick, view.focus?.steps ?? []));
  }
});
