// Sets the features that a file uses against its `fallback:` comments.

import { browsersWithout } from "./features.js";

/** @typedef {import("./features.js").Use} Use */

/** A comment in any of the three languages. One made of `//` lines runs on to the last of them. */
const FALLBACK_COMMENT =
  /\/\*\s*fallback: +\w.*?\*\/|\{#-?\s*fallback: +\w.*?#\}|\/\/ fallback: +\w[^\n]*(\n *\/\/[^\n]*)*/gs;

/** Each comment covers its own lines and the next. @param {string} text */
function fallbackComments(text) {
  return [...text.matchAll(FALLBACK_COMMENT)].map((match) => {
    const first = text.slice(0, match.index).split("\n").length;
    return { first, last: first + match[0].split("\n").length };
  });
}

/** @param {{ first: number, last: number }} comment @param {Use} use */
function covers({ first, last }, { line, startLine = line }) {
  return [line, startLine].some((place) => first <= place && place <= last);
}

/**
 * Lists each use that is too new and has no fallback, and each comment that covers no such use.
 * @param {string} text @param {Use[]} uses @returns {{ line: number, message: string }[]}
 */
export function problemsIn(text, uses) {
  const comments = fallbackComments(text);
  const tooNew = uses.filter((use) => browsersWithout(use).length > 0);
  const uncovered = tooNew
    .filter((use) => !comments.some((comment) => covers(comment, use)))
    .map((use) => ({
      line: use.line,
      message: `${use.feature} is missing or incomplete in ${browsersWithout(use).join(", ")}`,
    }));
  const needless = comments
    .filter((comment) => !tooNew.some((use) => covers(comment, use)))
    .map(({ first }) => ({ line: first, message: "this fallback comment covers no new feature" }));
  return [...uncovered, ...needless].sort((one, other) => one.line - other.line);
}
