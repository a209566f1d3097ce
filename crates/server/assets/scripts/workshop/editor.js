// The code editor: CodeMirror, with a history of its own for each bot.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find, toast } from "../dom.js";
import { t } from "../messages.js";
import { setup } from "./setup.js";

/** @typedef {import("./saved-bot.js").SavedBot} SavedBot */

/** @type {import("@codemirror/state").StateEffectType<{ line: number, message: string } | null>} */
const markError = StateEffect.define();

/** The line of the last error, which stays marked until the code changes. */
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, state, docChanged }) {
    const effect = effects.find((each) => each.is(markError));
    if (!effect?.value) return docChanged || effect ? Decoration.none : marks;
    const { line, message } = effect.value;
    const mark = Decoration.line({ class: "error", attributes: { "data-error": message } });
    return Decoration.set(mark.range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The code as it can be stored and sent: half of a character, or a zero, becomes �. @param {EditorState} state */
const codeOf = (state) => state.doc.toString().replace(/[\p{Surrogate}\0]/gu, "\ufffd");

const refuseTooMuch = EditorState.changeFilter.of(({ docChanged, newDoc }) => {
  if (!docChanged || new Blob([`${newDoc}`]).size <= setup.mostCodeBytes) return true;
  toast(t("error-code-too-long", { kilobytes: setup.mostCodeBytes / 1000 }));
  return false;
});

/** Lines that bring their own indentation replace that of the empty line that they are pasted on. */
const pasteAtMargin = EditorView.domEventHandlers({
  paste({ clipboardData }, view) {
    const { from, to } = view.state.selection.main;
    const start = view.state.doc.lineAt(from).from;
    const isIndented = /^ +\S.*\r?\n/.test(clipboardData?.getData("text/plain") ?? "");
    if (isIndented && !view.state.sliceDoc(start, from).trim()) {
      view.dispatch({ selection: { anchor: start, head: to } });
    }
  },
});

const phrases = EditorState.phrases.of({
  Find: t("workshop-search-find"),
  Replace: t("workshop-search-replace"),
  replace: t("workshop-search-replace"),
  "replace all": t("workshop-search-replace-all"),
  next: t("workshop-search-next"),
  previous: t("workshop-search-previous"),
  close: t("workshop-search-close"),
});

// fallback: none is needed, as no browser that lacks it has import maps
const allowStyles = EditorView.cspNonce.of(find("script[type=importmap]").nonce ?? "");

export class Editor {
  #view = new EditorView({ parent: find("#editor"), extensions: allowStyles });
  /** @type {WeakMap<SavedBot, EditorState>} */
  #states = new WeakMap();
  /** @type {SavedBot | null} */
  #bot = null;

  /** Shows a bot, as its code is now. What is typed goes to it. @param {SavedBot} bot */
  show(bot) {
    if (bot !== this.#bot) {
      if (this.#bot) this.#states.set(this.#bot, this.#view.state);
      this.#bot = bot;
      this.#view.setState(this.#states.get(bot) ?? this.#newState(bot));
      this.reveal(this.#view.state.selection.main.head);
    }
    const { state } = this.#view;
    const code = state.toText(bot.code);
    if (codeOf(state) === `${code}`) return;
    this.#view.dispatch({
      changes: { from: 0, to: state.doc.length, insert: code },
      selection: { anchor: Math.min(state.selection.main.head, code.length) },
    });
  }

  /** Marks a line and scrolls to it, if it is one of the code that is shown. @param {string} code @param {number} line @param {string} message */
  markError(code, line, message) {
    const { doc } = this.#view.state;
    if (code !== this.#bot?.code || line < 1) return;
    // An error at the end of the file can be on the line after its last.
    const { number, to } = doc.line(Math.min(line, doc.lines));
    const scroll = EditorView.scrollIntoView(to, { y: "center" });
    const effects = [markError.of({ line: number, message }), scroll];
    // The cursor goes there too, so that somebody who cannot see the mark finds the line.
    this.#view.dispatch({ effects, selection: { anchor: to } });
  }

  /** Puts the cursor at a place in the code, at the top of the editor. @param {number} offset */
  reveal(offset) {
    const effects = EditorView.scrollIntoView(offset, { y: "start" });
    this.#view.dispatch({ selection: { anchor: offset }, effects });
  }

  clearError() {
    this.#view.dispatch({ effects: markError.of(null) });
  }

  /** @param {SavedBot} bot */
  #newState(bot) {
    const extensions = [
      allowStyles,
      EditorView.contentAttributes.of({
        "aria-label": t("workshop-code"),
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) bot.edit({ code: codeOf(state) });
      }),
      // On a narrow screen most lines would wrap, and hide their indentation.
      matchMedia("(min-width: 76rem)").matches ? EditorView.lineWrapping : [],
      // Ctrl+Enter is the page's, for Run.
      keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      [python(), syntaxHighlighting(classHighlighter), indentUnit.of("    "), indentOnInput()],
      [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), bracketMatching()],
      [history(), errorLine, refuseTooMuch, pasteAtMargin, phrases],
    ];
    // A program may have saved it with other line ends, which the editor counts as one character.
    const doc = bot.code.replace(/\r\n?/g, "\n");
    const anchor = Math.max(0, doc.search(/^def calculate_?move/im));
    return EditorState.create({ doc, extensions, selection: { anchor } });
  }
}
