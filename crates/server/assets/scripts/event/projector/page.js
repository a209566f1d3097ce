// An event on a big screen. It shows one scene at a time.

import { find, setText, toast } from "../../dom.js";
import { onClick } from "../../elements.js";
import { takesEntrants } from "../../live-event.js";
import { t } from "../../messages.js";
import { loadGamePage, nextGame } from "../../next-game.js";
import { followShownEvent } from "../heading.js";
import { nextRoundButton } from "../next-round.js";
import { progressText } from "../words.js";
import { Boards } from "./boards.js";
import { MOST_BRACKET_ROUNDS, showBracket } from "./bracket.js";
import { showLeaders, showNames, showPodium } from "./rankings.js";

/** @typedef {import("../../live-event.js").SiteEvent} SiteEvent */

const TICK_MS = 100;
const SCENES = { lobby: showNames, round: showLeaders, bracket: showBracket, podium: showPodium };

const live = followShownEvent({ isBrief: false });
const boards = new Boards(live);
const drawButton = live.event.organiser ? nextRoundButton(live) : null;

/** @param {SiteEvent} event @returns {keyof typeof SCENES} */
function sceneOf({ status, format, round, rounds, round_over }) {
  if (status === "open") return "lobby";
  if (status === "finished") return "podium";
  const fits = rounds - round <= MOST_BRACKET_ROUNDS;
  return format === "knockout" && round_over && fits ? "bracket" : "round";
}

function draw() {
  boards.advance();
  const event = boards.seen;
  const scene = sceneOf(event);
  for (const id of Object.keys(SCENES)) find(`#${id}`).hidden = id !== scene;
  SCENES[scene](event);
  const seconds = event.next_round_in_ms === null ? null : live.secondsToNextRound;
  const progress = seconds === null ? progressText(event) : t("event-countdown", { seconds });
  setText(find("#progress"), progress);
  const takesLateEntrants = event.status !== "open" && takesEntrants(event);
  document.querySelector("#invitation")?.toggleAttribute("hidden", !event.door_open);
  document
    .querySelector("#late-code")
    ?.toggleAttribute("hidden", !(event.door_open && takesLateEntrants));
  drawButton?.(event);
}

draw();
setInterval(draw, TICK_MS);

// fallback: an iPhone has no full screen for a page, and gets no button
find("#full-screen").hidden = !document.fullscreenEnabled;
onClick(find("#full-screen"), () => {
  // fallback: as above
  if (document.fullscreenElement) return document.exitFullscreen();
  // fallback: as above
  return document.documentElement.requestFullscreen();
});

// The projector is the tab that stays in sight, so it can run the bots.
if (live.event.organiser && live.event.entrants === "bots") {
  import("../bots/bot-host.js").then(({ BotHost }) => {
    const host = new BotHost(live, () => host.problem && toast(host.problem));
  });
}

// An entrant who is watching must not miss their game. An organiser's projector stays.
if (!live.event.organiser) nextGame(live).then(loadGamePage);
