// A reply in a line, with its tone.

const STATUSES = {
  unique: ["Exactly one solution.", "good"],
  optimal: ["It has a best solution.", "good"],
  multiple: ["More than one solution. Check shows what is open.", "doubt"],
  none: ["No solution. Check shows what is at odds.", "bad"],
  solved: ["It has a solution. Solve takes longer, and may prove more.", "doubt"],
  timeout: ["A quick look settled nothing. Solve takes longer.", "doubt"],
};

const toneOf = ({ status, guesses }) => (guesses.length && status !== "none" ? "doubt" : STATUSES[status][1]);

/** What a quick reading found. */
export function summary({ record, notes }) {
  if (record.status === "invalid") {
    const lines = [...new Set(notes.map((note) => note.line))];
    const where = lines.length > 1 ? `${lines.length} lines cannot be read; the first is line ${lines[0]}.` : `Line ${lines[0]} cannot be read.`;
    return [where, "bad"];
  }
  const doubt = record.guesses.length ? " That depends on guessed readings, which are underlined." : "";
  return [STATUSES[record.status][0] + doubt, toneOf(record)];
}

/** What Solve, Check or Explain proved. Indented lines are details, and go with the result. */
export function verdict({ record, verdict: lines, blocks }) {
  const details = lines.findLastIndex((line) => line.startsWith(" ")) + 1;
  return {
    said: [lines.slice(details).join(" ") || "Done.", toneOf(record)],
    blocks: details ? [...blocks, { lines: lines.slice(0, details) }] : blocks,
  };
}
