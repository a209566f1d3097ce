// The box in which a position or a game is pasted.

import { send } from "../api.js";
import { onSubmit } from "../dom.js";
import { t } from "../messages.js";

/** It ends an address whose moves are only one order that leads to a pasted board. */
export const UNORDERED = "&unordered";

/** What names a position in an address. @param {string} board @param {string} moves */
export const queryOf = (board, moves) =>
  `${new URLSearchParams({ ...(board === "7x6" ? {} : { board }), ...(moves ? { moves } : {}) })}`;

/** The id in a link to one of this site's games. @param {string} text */
function linkedGame(text) {
  const start = `${location.origin}/game/`;
  return text.split(start)[1]?.match(/^[\w-]+/)?.[0];
}

/**
 * @param {"/analysis" | "/review"} page where the text is shown once it has been read
 * @param {() => string} board for text that does not show its own
 */
export function loadWhatIsPasted(page, board) {
  onSubmit("#paste", async ({ text, zero_based }) => {
    const [id, isReview] = [linkedGame(`${text}`), page === "/review"];
    const pasted = { text, board: board(), zero_based: Boolean(zero_based) };
    const found = await (id
      ? send("GET", `/api/games/${id}`)
      : send("POST", "/api/position", pasted));
    const isUnordered = found.has_order === false;
    if (isReview && isUnordered) throw new Error(t("error-no-order-of-moves"));
    if (isReview && !found.moves) throw new Error(t("error-no-moves"));
    const address = `${page}?${queryOf(found.board, found.moves)}${isUnordered ? UNORDERED : ""}`;
    location.assign(isReview && found.status === "finished" ? `/game/${id}/review` : address);
  });
}
