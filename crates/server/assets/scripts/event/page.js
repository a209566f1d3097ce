// An event's own page, for its entrants, its organisers and anyone who watches.

import { reloadWithNotice, replaceAddress } from "../address.js";
import { find, setText, toast } from "../dom.js";
import { enterGame } from "../enter-game.js";
import { LOCALE, t } from "../messages.js";
import { nextGame } from "../next-game.js";
import { offerEntry } from "./entry.js";
import { followShownEvent } from "./heading.js";
import { showMine } from "./mine.js";
import { showRounds } from "./rounds.js";
import { showStandings } from "./standings.js";
import { progressText } from "./words.js";

const DATES = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long" });

const live = followShownEvent({ isBrief: true });

/** The key is in the fragment, which no browser sends to a server or its logs. */
async function useOrganiserLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  if (live.event.organiser) return replaceAddress(location.pathname);
  await live.act({ type: "become_organiser", key });
  reloadWithNotice(t("event-now-organiser"), location.pathname);
}

live.watch((event) => {
  setText(find("#progress"), progressText(event));
  const date = DATES.format(new Date(event.expires_at));
  setText(find("#expiry"), t("event-expiry", { date, entrants: event.entrants }));
});
offerEntry(live);
showMine(live);
showStandings(live);
showRounds(live);
useOrganiserLink().catch(toast);
addEventListener("hashchange", () => live.isStopped || useOrganiserLink().catch(toast));
if (live.event.organiser) import("./organiser.js").then(({ organise }) => organise(live));
nextGame(live).then((id) => (id ? enterGame(id) : undefined));
