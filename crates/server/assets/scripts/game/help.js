// A suggestion, on request, in a game against the AI.

import { request } from "../api.js";
import { toast } from "../dom.js";
import { t } from "../messages.js";
import { prospectArguments } from "../prospects.js";

/**
 * @param {import("./match.js").Match} match @param {() => void} onHint
 * @returns {() => { note: import("../board.js").Note, text: string } | null} the hint, while it applies
 */
export function offerHints(match, onHint) {
  const button = document.querySelector("#hint");
  if (!button) return () => null;
  /** @type {{ moves: string, prospect: import("../prospects.js").Prospect } | null} */
  let hint = null;
  let isAsking = false;

  const show = () => {
    button.classList.toggle("vacant", !match.seat);
    button.setAttribute("aria-disabled", `${!match.isMyTurn || isAsking}`);
  };

  button.addEventListener("click", async () => {
    if (!match.isMyTurn || isAsking) return;
    const { moves } = match;
    isAsking = true;
    show();
    try {
      hint = { moves, prospect: await request("POST", `/api/games/${match.game.id}/hint`, {}) };
      onHint();
    } catch (error) {
      toast(error);
    }
    isAsking = false;
    show();
  });
  match.addEventListener("change", show);
  show();

  return () => {
    if (hint?.moves !== match.moves || !match.isMyTurn) return null;
    const kind = hint.prospect.outcome ? "win best" : "open best";
    return {
      note: { column: hint.prospect.column, kind, text: "▼", speech: t("hint-speech") },
      text: t("hint-text", prospectArguments(hint.prospect)),
    };
  };
}
