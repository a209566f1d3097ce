// Going to a game without loading a new document. Safari lets a document make sound only after a
// tap on it, so a newly loaded game would be silent until the player's first move.

import { pushAddress } from "./address.js";
import { find } from "./dom.js";

let hasEntered = false;

/** @param {Document} page */
const assetsOf = (page) =>
  `${page.documentElement.lang} ${page.querySelector("script")?.getAttribute("src")}`;

/** @param {string} path @returns {Promise<Document | null>} null if this document cannot become it */
async function fetchPage(path) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 10_000);
  const response = await fetch(path, { signal: stop.signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // After an upgrade or a change of language, it needs other scripts than those that have run here.
  return response.ok && assetsOf(page) === assetsOf(document) ? page : null;
}

/** Loads the page's styles, and removes those that it does not have. @param {Document} page */
async function takeStyles(page) {
  const links = (/** @type {Document} */ from) => [...from.querySelectorAll("link")];
  const [old, wanted] = [links(document), links(page)];
  const isIn = (/** @type {Element[]} */ list, /** @type {Element} */ link) =>
    list.some((other) => other.isEqualNode(link));
  const added = wanted.filter((link) => !isIn(old, link));
  const sheets = added.filter((link) => link.rel === "stylesheet");
  const loaded = sheets.map(
    (link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })),
  );
  document.head.append(...added);
  await Promise.all(loaded);
  for (const link of old) if (!isIn(wanted, link)) link.remove();
}

/** Anything that goes wrong ends in an ordinary page load. @param {string} id */
export async function enterGame(id) {
  const path = `/game/${id}`;
  // The game's script runs once in a document.
  if (hasEntered) return location.assign(path);
  hasEntered = true;
  try {
    const page = await fetchPage(path);
    if (!page) return location.assign(path);
    await takeStyles(page);
    for (const part of ["main", "#account"]) find(part).replaceWith(page.querySelector(part) ?? "");
    for (const link of document.querySelectorAll("#menu [aria-current]"))
      link.removeAttribute("aria-current");
    document.body.dataset.drawnFor = page.body.dataset.drawnFor;
    pushAddress(path);
    scrollTo(0, 0);
    await import("./game/page.js");
    find("h1").focus();
  } catch {
    location.assign(path);
  }
}
