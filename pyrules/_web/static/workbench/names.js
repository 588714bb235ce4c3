// What a text is called, in the list of drafts and as a file.

function header(text) {
  const [, kind, title] = text.match(/^\s*puzzle +([\w-]+)(?: +["“](.*)["”])? *$/im) ?? [];
  const seed = text.match(/^# seed (\d+)/m)?.[1];
  return title || (kind && [kind, seed].filter(Boolean).join(" "));
}

export const titleOf = (text) => header(text) ?? text.trim().split("\n")[0].slice(0, 80);

/** `kind` stands in where the text has no `puzzle` line. */
export function fileStem(text, kind) {
  const words = (header(text) ?? kind ?? "").toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...words?.join("-") ?? "puzzle"].slice(0, 60).join("");
}
