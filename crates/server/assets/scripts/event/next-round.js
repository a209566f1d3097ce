// The organiser's button that starts a round, on the event's page and on the projector.

import { find, setText } from "../dom.js";
import { enable, onClick } from "../elements.js";
import { t } from "../messages.js";

/**
 * @param {import("../live-event.js").LiveEvent} live
 * @returns {(shown: import("../live-event.js").SiteEvent) => void} draws it for the event as the page shows it
 */
export function nextRoundButton(live) {
  const control = find("#next-round");
  let { round } = live.event;
  // Naming the round that was seen makes a second tap, or a second organiser's, start nothing.
  onClick(control, () =>
    live.act({ type: "next_round", round }).catch((error) => {
      if (error.code !== "stale") throw error;
    }),
  );
  return (shown) => {
    round = shown.round;
    const isOpen = shown.status === "open";
    const seconds = shown.next_round_in_ms === null ? null : live.secondsToNextRound;
    const label = isOpen ? t("event-start") : t("event-next-round");
    setText(control, seconds === null ? label : t("event-next-round-in", { seconds }));
    control.hidden = shown.status === "finished" || (!isOpen && round === shown.rounds);
    enable(control, isOpen || (shown.round_over && round === live.event.round));
  };
}
