import { find, setText } from "../dom.js";
import { playSound } from "../sound.js";

/** The clock warns for its last ten seconds, or the last third of a short allowance. */
const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;

/** @param {number} seconds */
const format = (seconds) =>
  seconds < 100
    ? `${seconds}`
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {import("./match.js").Match} match @param {(text: string) => void} announce */
export function runClock(match, announce) {
  const element = find("#clock");
  let shown = 0;

  function tick() {
    const { move_seconds: allowance, status } = match.game;
    element.hidden = allowance === null || status === "finished" || status === "cancelled";
    if (allowance === null) return;
    const left =
      match.deadline === null ? allowance : Math.max(0, match.deadline - Date.now()) / 1000;
    const seconds = Math.ceil(left);
    const warnFrom = Math.min(WARNING_SECONDS, Math.ceil(allowance / 3));
    setText(element, format(seconds));
    element.style.setProperty("--left", `${left / allowance}`);
    element.dataset.turn = match.deadline === null ? "" : (match.game.turn ?? "");
    element.classList.toggle("low", seconds <= warnFrom);
    if (match.isMyTurn && seconds < shown && seconds <= warnFrom) {
      if (shown > warnFrom) announce(`${seconds} seconds left.`);
      if (shown > warnFrom || seconds <= TICKING_SECONDS) playSound("hurry");
    }
    shown = seconds;
  }

  match.addEventListener("change", tick);
  if (match.game.move_seconds !== null) setInterval(tick, 100);
  tick();
}
