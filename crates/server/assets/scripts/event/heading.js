// The lines at the top of an event's page and of its projector.

import { find, setText } from "../dom.js";
import { LiveEvent } from "../live-event.js";
import { t } from "../messages.js";

/** An organiser's tab needs a moment to take up a new round. That is not called a pause. */
const PAUSE_NOTICE_MS = 4000;

/** Follows the event that the server put in the page. @param {{ isBrief: boolean }} options */
export function followShownEvent(options) {
  const live = new LiveEvent(JSON.parse(find("#event").dataset.event ?? ""), options);
  /** @type {number | null} */
  let pausedAt = null;

  function draw() {
    const { trouble, event } = live;
    if (event.paused && pausedAt === null)
      setTimeout(() => live.isStopped || draw(), PAUSE_NOTICE_MS);
    pausedAt = event.paused ? (pausedAt ?? Date.now()) : null;
    const isPaused = pausedAt !== null && Date.now() - pausedAt >= PAUSE_NOTICE_MS - 100;
    const isGone = trouble?.status === 404;
    const problem = isGone ? trouble.message : trouble && t("connection-lost");
    setText(find("#trouble"), problem ?? (isPaused ? t("event-paused") : ""));
    find("main").classList.toggle("gone", isGone);
  }

  live.watch(draw);
  return live;
}
