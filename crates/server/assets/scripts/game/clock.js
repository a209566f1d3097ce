import { formatClock } from "../clock.js";
import { find, setText } from "../dom.js";
import { t } from "../messages.js";
import { playSound } from "../sound.js";
import { announce } from "./announcements.js";

/** The clock warns for its last ten seconds, or the last third of a short allowance. */
const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;

/** @param {import("./match.js").Match} match */
export function runClock(match) {
  const allowance = match.game.move_seconds ?? 0;
  const warnFrom = Math.min(WARNING_SECONDS, Math.ceil(allowance / 3));
  const element = find("#clock");
  element.classList.toggle("long", formatClock(allowance, allowance).length > 4);
  let shown = 0;

  function tick() {
    const { game, deadline, connection } = match;
    const left = deadline === null ? allowance : Math.max(0, deadline - Date.now()) / 1000;
    const seconds = Math.ceil(left);
    // If the server is down, the mover will get their whole time again, so a count would mislead.
    const isUnknown = deadline !== null && connection.trouble === "down";
    const isLow = seconds <= warnFrom && !isUnknown;
    element.classList.toggle("vacant", game.status === "finished" || game.status === "cancelled");
    element.classList.toggle("low", isLow);
    element.style.setProperty("--left", `${isUnknown ? 1 : left / allowance}`);
    element.dataset.turn = deadline === null ? "" : (game.turn ?? "");
    setText(element, isUnknown ? "?" : formatClock(seconds, allowance));

    const isFirstWarning = isLow && shown > warnFrom;
    // A socket stays open while the server's database is down. A request finds that out.
    if (isFirstWarning && match.seat) connection.refresh();
    if (isLow && seconds < shown && (match.isMyTurn || match.isMoveLate)) {
      if (isFirstWarning) announce(t("clock-seconds-left", { count: seconds }));
      if (isFirstWarning || seconds <= TICKING_SECONDS) playSound("hurry");
    }
    shown = seconds;
  }

  match.addEventListener("change", tick);
  setInterval(tick, 100);
  tick();
}
