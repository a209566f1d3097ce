// Keeps the list of games fresh, except while somebody is moving through it by keyboard.

import { find, sleep } from "./dom.js";

const list = find("#games");
let shown = "";

for (;;) {
  await sleep(3000);
  if (document.hidden || list.matches(":focus-within")) continue;
  try {
    const html = await (await fetch(location.href)).text();
    const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#games");
    if (fresh && html !== shown) list.replaceChildren(...fresh.childNodes);
    shown = html;
  } catch {
    // The list stays as it is until the server can be reached.
  }
}
