import { find, preferences, setText } from "../dom.js";
import { playSound } from "../sound.js";
import { isYou, nameOf } from "./words.js";

/** @type {Record<string, string>} */
const PHRASES = { hello: "Hello!", good_move: "Good move!", good_game: "Good game!" };
const SHOWN_MS = 3000;

/** @param {import("./match.js").Match} match @param {(text: string) => void} announce */
export function showReactions(match, announce) {
  const mute = find("#mute-reactions");
  const timers = { red: 0, yellow: 0 };
  const isMuted = () => preferences.get("reactions_muted") === "true";

  function show() {
    const { status } = match.game;
    const isUnderWay = status === "playing" || status === "finished";
    find("#reactions").hidden = !isUnderWay || !match.isOnline || match.seat === null;
    // After the game, the replay's buttons need the room.
    find("[value=hello]").hidden = find("[value=good_move]").hidden = status === "finished";
    mute.ariaPressed = `${isMuted()}`;
  }

  for (const reaction of Object.keys(PHRASES)) {
    find(`[value=${reaction}]`).addEventListener("click", () => {
      match.connection.send({ type: "reaction", reaction });
    });
  }
  mute.addEventListener("click", () => {
    preferences.set("reactions_muted", `${!isMuted()}`);
    show();
  });
  match.addEventListener("reaction", (event) => {
    /** @type {{ colour: import("../api.js").Colour, reaction: string }} */
    const { colour, reaction } = /** @type {CustomEvent} */ (event).detail;
    const phrase = PHRASES[reaction];
    if (!phrase || (isMuted() && !isYou(match, colour))) return;
    const bubble = find(`#seat-${colour} .bubble`);
    setText(bubble, phrase);
    clearTimeout(timers[colour]);
    timers[colour] = setTimeout(() => setText(bubble, ""), SHOWN_MS);
    announce(`${nameOf(match, colour)}: ${phrase}`);
    if (!isYou(match, colour)) playSound("notice");
  });
  match.addEventListener("change", show);
  show();
}
