// Changes that the server does not have yet, in this browser's storage. A draft is written at each
// keystroke and removed once it is saved, so a shared computer keeps nobody's saved code.

import { myId } from "../player.js";

/**
 * @typedef {{ id: string, name: string, code: string, revision: number }} Contents
 * @typedef {Contents & { key: string, owner: string, writtenAt: number }} Draft
 */

const PREFIX = "draft:";

export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(12))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** Each tab has drafts of its own, so that two without a network do not write over each other. */
const TAB = randomId();

/** @param {string} id a bot's */
export const draftKey = (id) => `${PREFIX}${TAB}:${id}`;

/** Tells whether it was stored. @param {Contents} contents */
export function writeDraft(contents) {
  try {
    const draft = { ...contents, owner: myId(), writtenAt: Date.now() };
    localStorage.setItem(draftKey(contents.id), JSON.stringify(draft));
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

/**
 * The drafts of this page's player, oldest first. That includes any from before they were a guest,
 * and any of a bot that has passed to their account.
 * @param {string[]} ownIds the bots that the server has for them @returns {Draft[]}
 */
export function readDrafts(ownIds) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ ...JSON.parse(localStorage.getItem(key) ?? ""), key }))
      .filter(({ owner, id }) => !owner || owner === myId() || ownIds.includes(id))
      .sort((one, other) => one.writtenAt - other.writtenAt);
  } catch {
    return [];
  }
}
