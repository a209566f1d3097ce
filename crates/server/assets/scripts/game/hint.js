// A suggestion, on request, in a game against the AI.

import { request } from "../api.js";
import { find, toast } from "../dom.js";
import { prospectText } from "../study/prospects.js";

/**
 * @param {import("./match.js").Match} match @param {() => void} onHint
 * @returns {() => { note: import("../board.js").Note, text: string } | null} the hint, while it applies
 */
export function offerHints(match, onHint) {
  const button = find("#hint");
  /** @type {{ moves: string, prospect: import("../study/prospects.js").Prospect } | null} */
  let hint = null;

  function show() {
    button.hidden = match.game.mode !== "ai" || match.game.status !== "playing" || !match.seat;
    button.ariaDisabled = `${!match.isMyTurn || button.ariaBusy === "true"}`;
  }

  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    const { moves } = match;
    button.ariaBusy = "true";
    show();
    try {
      hint = { moves, prospect: await request("POST", `/api/games/${match.game.id}/hint`, {}) };
      onHint();
    } catch (error) {
      toast(error);
    }
    button.ariaBusy = "false";
    show();
  });
  match.addEventListener("change", show);
  show();

  return () => {
    if (hint?.moves !== match.moves || !match.isMyTurn) return null;
    const { column, outcome } = hint.prospect;
    const claim =
      outcome === "loss" ? "resists, but the game is lost" : prospectText(hint.prospect);
    return {
      note: { column, kind: "win best", text: "▼", speech: "the hint" },
      text: outcome ? `Hint: column ${column} ${claim}.` : `Hint: column ${column} looks best.`,
    };
  };
}
