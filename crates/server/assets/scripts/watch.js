// Keeps the list of games fresh. Tiles are changed in place, so the focus and their order hold.

import { HEADERS, request } from "./api.js";
import { FourBoard } from "./board.js";
import { find, sleep } from "./dom.js";

const list = find("#games");

/** @param {Element} tiles */
const byId = (tiles) =>
  new Map([...tiles.children].map((tile) => [tile.getAttribute("data-id"), tile]));

async function refresh() {
  const html = await (await fetch(location.href, { headers: HEADERS })).text();
  const freshList = new DOMParser().parseFromString(html, "text/html").querySelector("#games");
  if (!freshList) return;
  const [shown, fresh] = [byId(list), byId(freshList)];
  for (const [id, tile] of shown) {
    const board = find(`[data-id="${id}"] four-board`, FourBoard);
    const moves = fresh.get(id)?.querySelector("four-board")?.getAttribute("moves");
    if (typeof moves === "string") {
      board.show({ moves });
    } else if (tile.matches(":focus-within")) {
      // Its game has left the list, but removing it would lose a keyboard's place.
      const game = await request("GET", `/api/games/${id}`);
      board.show({ moves: game.moves, winning: game.winning_cells });
      find(`[data-id="${id}"] .ended`).hidden = game.turn !== null;
    } else {
      tile.remove();
    }
  }
  for (const [id, tile] of fresh) if (!shown.has(id)) list.append(tile);
  find("#no-games").hidden = list.children.length > 0;
}

async function keepFresh() {
  for (;;) {
    await sleep(3000);
    // After a failure, the list stays as it is until the server can be reached.
    if (!document.hidden) await refresh().catch(() => {});
  }
}

keepFresh();
