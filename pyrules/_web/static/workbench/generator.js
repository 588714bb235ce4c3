// The form for a new puzzle. It offers only the sizes and difficulties that the kind can reach.

import { byId, offer } from "./dom.js";
import { ask, catalogue } from "./server.js";
import { fail, run } from "./status.js";

const SIZES = ["rows", "columns", "categories", "values"];
const form = byId("order"), fields = form.elements;
const order = () => Object.fromEntries(new FormData(form));

/** Set a menu's choices, where "" is any. `wanted` is chosen if it is among them. */
function fill(menu, choices, wanted = menu.value) {
  menu.replaceChildren(...choices.map((choice) =>
    new Option(String(choice).replaceAll("-", " ") || "any", choice, false, String(choice) === String(wanted))));
}

function kindChosen(offers) {
  const { rules, sizes } = offers.described[fields.kind.value];
  byId("kind-rules").textContent = rules;
  byId("rows-name").textContent = sizes.columns ? "Rows" : "Size";
  for (const name of SIZES) {
    offer(fields[name], name in sizes);
    if (sizes[name]) fill(fields[name], sizes[name].choices, sizes[name].usual);
  }
}

function offerThemes(offers) {
  const fits = ([, most]) => Object.keys(most).every((name) => Number(fields[name].value) <= most[name]);
  offer(fields.theme, offers.described[fields.kind.value].themed);
  fill(fields.theme, ["", ...Object.entries(offers.themes).filter(fits).map(([name]) => name)]);
}

async function offerDifficulties() {
  const asked = order(), { grades = [] } = await ask("grades", asked);
  if (["kind", ...SIZES].every((name) => asked[name] === order()[name])) fill(fields.difficulty, ["", ...grades]);
}

export function setUpGenerator(open) {
  byId("open-generator").onclick = async () => {
    const offers = await catalogue();
    if (offers.error) return fail(offers.error);
    form.onchange = ({ target }) => {
      if (target === fields.kind) kindChosen(offers);
      offerThemes(offers);
      offerDifficulties();
    };
    if (!fields.kind.length) {
      fill(fields.kind, offers.kinds, "logic-grid");
      form.onchange({ target: fields.kind });
    }
    byId("generator").showModal();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    byId("generator").close();
    const reply = await run("Generating", "generate", order());
    if (reply) open(reply.text);
  };
}
