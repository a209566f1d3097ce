import { find, preferences, setText, toast } from "../dom.js";
import { t } from "../messages.js";
import { playSound } from "../sound.js";
import { announce } from "./announcements.js";
import { isYou, nameOf } from "./words.js";

/** The id of each reaction's message. @type {Record<string, string>} */
const PHRASES = {
  hello: "reaction-said-hello",
  good_move: "reaction-said-good-move",
  good_game: "reaction-said-good-game",
};
const SHOWN_MS = 3000;

/** @param {import("./match.js").Match} match */
export function showReactions(match) {
  const mute = find("#mute-reactions");
  const timers = { red: 0, yellow: 0 };
  const isMuted = () => preferences.get("reactions_muted") === "true";

  function show() {
    const { status } = match.game;
    const isUnderWay = status === "playing" || status === "finished";
    find("#reactions").classList.toggle("vacant", !isUnderWay || match.seat === null);
    mute.setAttribute("aria-pressed", `${isMuted()}`);
  }

  for (const reaction of Object.keys(PHRASES)) {
    find(`[value=${reaction}]`).addEventListener("click", () => {
      if (!match.connection.send({ type: "reaction", reaction })) toast(t("reaction-not-sent"));
    });
  }
  mute.addEventListener("click", () => {
    preferences.set("reactions_muted", `${!isMuted()}`);
    show();
  });
  match.addEventListener("reaction", (event) => {
    /** @type {{ colour: import("../api.js").Colour, reaction: string }} */
    const { colour, reaction } = /** @type {CustomEvent} */ (event).detail;
    if (!PHRASES[reaction] || (isMuted() && !isYou(match, colour))) return;
    const [bubble, phrase] = [find(`#seat-${colour} .bubble`), t(PHRASES[reaction])];
    setText(bubble, phrase);
    clearTimeout(timers[colour]);
    timers[colour] = setTimeout(() => setText(bubble, ""), SHOWN_MS);
    announce(t("reaction-said", { name: nameOf(match, colour), phrase }));
    if (!isYou(match, colour)) playSound("notice");
  });
  match.addEventListener("change", show);
  show();
}
