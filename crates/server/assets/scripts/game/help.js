// Help in a game against the AI: a hint on request, and the switch for the coach.

import { request } from "../api.js";
import { preferences, toast } from "../dom.js";
import { t } from "../messages.js";
import { prospectArguments } from "../prospects.js";
import { SETTLING_MS } from "./controls.js";

/**
 * @param {import("./match.js").Match} match @param {() => void} onHint
 * @returns {() => { note: import("../board.js").Note, text: string } | null} the hint, while it applies
 */
export function offerHints(match, onHint) {
  const button = document.querySelector("#hint");
  if (!button) return () => null;
  /** @type {{ moves: string, prospect: import("../prospects.js").Prospect } | null} */
  let hint = null;
  let [isAsking, readyAt] = [false, 0];

  const show = () => {
    button.classList.toggle("vacant", !match.seat);
    button.setAttribute("aria-disabled", `${!match.isMyTurn || isAsking}`);
  };

  button.addEventListener("click", async () => {
    if (!match.isMyTurn || isAsking || performance.now() < readyAt) return;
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
  match.addEventListener("uncover", () => {
    readyAt = performance.now() + SETTLING_MS;
  });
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

/**
 * @param {import("./match.js").Match} match @param {import("../board.js").FourBoard} board
 * @param {() => void} redraw
 * @returns {() => import("../board.js").View | null | undefined} what the coach shows, while it does
 */
export function offerCoach(match, board, redraw) {
  const box = document.querySelector("#coach");
  if (!(box instanceof HTMLInputElement)) return () => null;
  const load = async () => (await import("../coach/coach.js")).loadCoach(match, board, redraw);
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  /** @type {Awaited<typeof loading>} */
  let coach;

  const apply = async () => {
    // The game may end while the coach is loading.
    const isPlaying = match.game.status === "playing";
    try {
      if (box.checked) loading ??= load();
      coach = await loading;
      coach?.switch(box.checked, isPlaying);
    } catch {
      // A browser does not fetch a module again once it has failed.
      box.checked = false;
      toast(t("coach-not-loaded"));
    }
  };
  box.addEventListener("change", () => {
    preferences.set("coach", box.checked ? "on" : "off");
    apply();
  });
  box.checked = preferences.get("coach") === "on";
  apply();
  return () => coach?.view;
}
