// Code that the server does not have yet, in this browser's storage. A draft is written at each
// keystroke and removed once it is saved, so a shared computer keeps nobody's saved code.

/**
 * @typedef {object} Contents
 * @property {string} id the bot's
 * @property {string} name
 * @property {string} code
 * @property {number} revision the server's, which it builds on
 * @property {boolean} [isVersion] whether it is to be kept as a version, and is not the bot's code
 * @typedef {Contents & { key: string, account: string, writtenAt: number }} Draft
 */

const PREFIX = "draft:";

export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(12))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** No two tabs share a key, so they do not write over each other when there is no network. */
export const newDraftKey = () => PREFIX + randomId();

/** A guest's drafts have no account. Like the guest, they belong to the browser, and pass to whoever signs in. */
const myAccount = () => document.body.dataset.drawnFor?.match(/^account\.(.*)/)?.[1] ?? "";

/** Tells whether it was stored. @param {string} key @param {Contents} contents */
export function writeDraft(key, contents) {
  try {
    const draft = { ...contents, account: myAccount(), writtenAt: Date.now() };
    localStorage.setItem(key, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function removeDraft(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Where storage is blocked, there is none.
  }
}

/** The drafts of this page's player, oldest first. @returns {Draft[]} */
export function readDrafts() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ ...JSON.parse(localStorage.getItem(key) ?? ""), key }))
      .filter(({ account }) => !account || account === myAccount())
      .sort((one, other) => one.writtenAt - other.writtenAt);
  } catch {
    return [];
  }
}
