// What an organiser can do for one entrant.

import { modalDialog } from "../dialog.js";
import { find, interceptForm, setText } from "../dom.js";
import { element } from "../elements.js";
import { currentMatch } from "../live-event.js";
import { isolate, t } from "../messages.js";
import { showList } from "./list.js";
import { nameOf, roundName, scoreText, standingOf } from "./words.js";

/**
 * @typedef {import("../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../../types/api.js").EventAction} EventAction
 */

/** The matches whose result may be set. In a knockout, later rounds rest on the earlier ones. @param {SiteEvent} event @param {string} player */
function correctable(event, player) {
  return event.matches.flatMap(({ round, players, points, state }) => {
    const side = players.indexOf(player);
    const isFixed = state === "bye" || (event.format === "knockout" && round < event.round);
    if (side < 0 || isFixed) return [];
    const name = isolate(nameOf(event, players[1 - side]));
    const label = t("event-result-against", { round: roundName(event, round), name });
    const score = scoreText([points[side], points[1 - side]]);
    const now = state === "playing" ? t("event-being-played", { score }) : score;
    const names = [isolate(nameOf(event, player)), name];
    return [{ player, round, label, now, names, most: event.games_per_match }];
  });
}

/** @param {ReturnType<typeof correctable>[number]} match @param {(action: EventAction) => Promise<void>} act */
function correctionElement({ player, round, label, now, names, most }, act) {
  const resultText = (/** @type {number} */ points) => {
    const score = scoreText([Math.max(points, most - points), Math.min(points, most - points)]);
    if (2 * points === most) return t("event-result-drawn", { score });
    return t("event-result-won", { name: names[2 * points > most ? 0 : 1], score });
  };
  const halves = Array.from({ length: 2 * most + 1 }, (_, index) => most - index / 2);
  const options = halves.map((points) => new Option(resultText(points), `${points}`));
  const select = element("select", "", new Option(now, ""), ...options);
  select.addEventListener("change", async () => {
    const points = Number(select.value);
    select.value = "";
    // The arrow keys change a closed list at once, and a result also ends a running game.
    if (confirm(t("event-confirm-result", { label, result: resultText(points) }))) {
      await act({ type: "correct", round, player, points });
    }
  });
  return element("label", "", label, select);
}

/** @param {import("../live-event.js").LiveEvent} live */
export function offerEntrantDialog(live) {
  let player = "";
  const dialog = modalDialog("#entrant", () => {
    // Its row may have been drawn again since the dialog opened.
    const row = document.querySelector(`#standings [data-player="${player}"]`);
    if (row instanceof HTMLElement) row.focus();
  });

  /** A toast would be hidden behind the dialog. @param {EventAction} action */
  async function act(action) {
    setText(find("#entrant-problem"), "");
    await live.act(action).catch((error) => setText(find("#entrant-problem"), error.message));
  }

  function draw() {
    const { event } = live;
    const standing = standingOf(event, player);
    if (!standing) return dialog.isOpen() && dialog.close();
    const { name, state, kind } = standing;
    const isLive = event.status !== "finished" && state !== "removed";
    const code = event.organiser?.recovery_codes.find(([whose]) => whose === player)?.[1];
    setText(find("#entrant-title"), name);
    find("#seed").hidden = event.status !== "open";
    showList(find("#corrections"), correctable(event, player), (match) =>
      correctionElement(match, act),
    );
    find("#recovery").hidden = !code;
    setText(find("#recovery .code"), code ?? "");
    find("#make-recovery").hidden = !isLive || kind === "house" || kind === "connected";
    find("#toggle-presence").hidden =
      !isLive || event.status === "open" || standing.knocked_out_in !== null;
    setText(find("#toggle-presence"), t(state === "active" ? "event-sit-out" : "event-pair-again"));
    find("#remove").hidden = state === "removed";
  }

  find("#standings").addEventListener("click", ({ target }) => {
    const chosen = /** @type {Element} */ (target).closest("button")?.dataset.player;
    const standing = standingOf(live.event, chosen ?? null);
    if (!standing) return;
    player = standing.player;
    find("#rename input", HTMLInputElement).value = standing.name;
    find("#seed input", HTMLInputElement).value = `${standing.seed}`;
    setText(find("#entrant-problem"), "");
    draw();
    dialog.open();
    find("#entrant").dispatchEvent(new CustomEvent("entrant", { detail: standing }));
  });
  find("#entrant .close").addEventListener("click", dialog.close);
  interceptForm(find("#rename", HTMLFormElement), ({ name }) =>
    act({ type: "rename", player, name: `${name}` }),
  );
  interceptForm(find("#seed", HTMLFormElement), ({ seed }) =>
    act({ type: "seed", player, seed: Number(seed) }),
  );
  find("#make-recovery").addEventListener("click", () => act({ type: "recovery_code", player }));
  find("#toggle-presence").addEventListener("click", () => {
    const isActive = standingOf(live.event, player)?.state === "active";
    const { round } = live.event;
    const isPlaying = currentMatch(live.event, player)?.state === "playing";
    const name = isolate(nameOf(live.event, player));
    if (isPlaying && !confirm(t("event-confirm-sit-out", { name }))) return;
    act(isActive ? { type: "withdraw", player, round } : { type: "return", player });
  });
  find("#remove").addEventListener("click", () => {
    const name = isolate(nameOf(live.event, player));
    if (confirm(t("event-confirm-remove", { name, status: live.event.status })))
      act({ type: "remove", player });
  });
  live.watch(draw);
}
