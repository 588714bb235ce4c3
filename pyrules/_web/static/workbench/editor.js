// The text, in CodeMirror.

import {
  Decoration, EditorState, EditorView, MatchDecorator, ViewPlugin, highlightActiveLineGutter, history,
  historyKeymap, keymap, lineNumbers, placeholder, setDiagnostics, standardKeymap,
} from "../third-party/codemirror.min.js";
import { withQuotes } from "./dom.js";

// These only colour the text; the server alone reads it.
const STYLES = {
  comment: /^\s*# .*\p{L}{3}.*/gu,
  keyword: /^(puzzle \S+|regions$|(rows|columns|size|top|bottom|left|right|let|facts?|rule|choose|ask|prefer|minimi[sz]e|maximi[sz]e|for every|alias)(?= ))/g,
  label: /^\p{Lu}[\p{L} ()]{0,24}:(?= )/gu,
  // A line with no words is a row of a board, and must not wrap.
  row: /^(?!.*\p{L}{3}).{20,}/gu,
};

function styled([name, regexp]) {
  const matcher = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: `puz-${name}` }) });
  return ViewPlugin.define((view) => ({
    marks: matcher.createDeco(view),
    update(update) { this.marks = matcher.updateDeco(update, this.marks); },
  }), { decorations: (plugin) => plugin.marks });
}

/** Whether an edit takes away most of a text, and more than a word or two. */
function isFreshStart({ changes, startState }) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => { removed += to - from; });
  return removed > Math.max(startState.doc.length / 2, 20);
}

export class Editor {
  #view;
  #extensions;

  /** `onEdit` is told whether the change `isPaste`, and whether it `isFreshStart`. */
  constructor(parent, onEdit) {
    this.#extensions = [
      lineNumbers(), highlightActiveLineGutter(), history(), EditorView.lineWrapping,
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder("Type or paste a puzzle, or start from one of the Examples."),
      Object.entries(STYLES).map(styled),
      EditorView.contentAttributes.of({ "aria-label": "The puzzle's text" }),
      EditorView.updateListener.of((update) => {
        const isPaste = update.transactions.some((change) => change.isUserEvent("input.paste"));
        if (update.docChanged) onEdit({ isPaste, isFreshStart: isFreshStart(update) });
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  get text() { return this.#view.state.doc.toString(); }

  /** Start on another text, which Undo cannot mix with the last. */
  load(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0, { y: "end" }) });
  }

  focus() { this.#view.focus(); }

  underline(notes) {
    const diagnostics = notes.map((note) => ({ ...this.#range(note), severity: note.level, message: withQuotes(note.message) }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  scrollTo(note) {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#range(note).from, { y: "center" }) });
  }

  select(note) {
    const { from, to } = this.#range(note);
    this.#view.dispatch({ selection: { anchor: from, head: to } });
    this.focus();
    this.scrollTo(note);
  }

  /** The server counts characters, and the editor UTF-16 units. */
  #range({ line: number, column = 1, width = Infinity }) {
    const { doc } = this.#view.state, line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const offset = (count) => line.from + [...line.text].slice(0, count).join("").length;
    const from = offset(column - 1), to = offset(column - 1 + width);
    // A fault that points at one character is about the word that it starts.
    return { from, to: width === 1 ? to + doc.sliceString(to, line.to).match(/^[\p{L}\d]*/u)[0].length : to };
  }
}
