// The page's address, and loading the page again.

import { toast } from "./dom.js";

/** The path of what the document shows. Going to a game changes it without loading a new one. */
let shownPath = location.pathname;

// Back and Forward then stay in this document, even after a reload, and change only its address.
addEventListener("popstate", () => location.pathname === shownPath || location.reload());

/** Gives the page a new address, as if it had been loaded from there. @param {string} path */
export function pushAddress(path) {
  history.pushState(null, "", path);
  shownPath = location.pathname;
}

/** Changes the address in place. @param {string} address */
export function replaceAddress(address) {
  try {
    history.replaceState(null, "", address);
    shownPath = location.pathname;
  } catch {
    // Safari refuses more than 100 changes in 30 s. A later one brings the address up to date.
  }
}

/** Loads this page or another from the top, and then shows a message. @param {string} message */
export function reloadWithNotice(message, address = location.href) {
  history.replaceState({ notice: message }, "", address);
  scrollTo(0, 0);
  location.reload();
}

/** Shows the message that `reloadWithNotice` left, once. */
export function showNotice() {
  const notice = history.state?.notice;
  if (!notice) return;
  history.replaceState(null, "");
  // A screen reader skips an alert that is there as the page loads.
  setTimeout(() => toast(notice), 300);
}
