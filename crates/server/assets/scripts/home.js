import { request } from "./api.js";
import { FourBoard, symbolOf } from "./board.js";
import { find, interceptForm, preferences, setText, sleep, toast } from "./dom.js";
import { enterGame } from "./enter-game.js";
import { playByNumber } from "./keys.js";
import { t } from "./messages.js";
import { requestAsPlayer } from "./player.js";
import { findOpponent } from "./queue.js";
import { playSound } from "./sound.js";

/** Long enough for the first disc to land before the game's own page takes over. */
const LANDING_MS = 450;

const form = find("#modes", HTMLFormElement);
const hero = find("#hero four-board", FourBoard);
const choices = () => Object.fromEntries(new FormData(form));
let isStarting = false;

function restoreChoices() {
  for (const [name, usual] of Object.entries(choices())) {
    const field = /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
    field.value = preferences.get(name) ?? `${usual}`;
    if (!field.value) field.value = `${usual}`;
  }
}

/** Shows the board that is chosen, and what a tap on it will do. */
function offerFirstMove() {
  const { layout = "", lineLength = "" } = find("[name=board] :checked").dataset;
  const isYellow = choices().colour === "yellow";
  hero.reshape(layout);
  hero.show({ moves: "", playable: hero.openColumns("") });
  find("#hero").classList.toggle("ai-first", isYellow);
  find("#hero .invitation .disc").className = `disc ${isYellow ? "yellow" : "red"}`;
  setText(find("#invitation"), t(isYellow ? "home-ai-first" : "home-drop"));
  setText(find("#line-length"), lineLength);
}

/** Goes to a game once it is made. @param {() => Promise<import("./api.js").Game>} make */
async function start(make) {
  if (isStarting) return;
  isStarting = true;
  try {
    await enterGame((await make()).id);
  } catch (error) {
    toast(error);
    isStarting = false;
    offerFirstMove();
  }
}

/** @param {FormDataEntryValue} opponent */
function createGame(opponent, colour = choices().colour) {
  const { board, move_seconds, start } = choices();
  const fair_start = opponent === "friend" && start === "fair";
  const game = { opponent, board, colour, move_seconds: Number(move_seconds), fair_start };
  return requestAsPlayer("POST", "/api/games", game);
}

/** Whoever drops the first disc is Red. @param {number} column */
async function createGameWithMove(column) {
  hero.show({ moves: symbolOf(column) });
  const landed = sleep(LANDING_MS);
  const game = await createGame(choices().level, "red");
  // The game exists by now, so it opens even if the move has to be made again.
  const move = { type: "move", column, ply: 0 };
  await request("POST", `/api/games/${game.id}/actions`, move).catch(toast);
  await landed;
  return game;
}

form.addEventListener("change", () => {
  for (const [name, value] of Object.entries(choices())) preferences.set(name, `${value}`);
  if (!isStarting) offerFirstMove();
});
interceptForm(form, ({ level }, mode) => {
  if (mode !== "random" && mode !== "ranked") start(() => createGame(mode === "ai" ? level : mode));
  else if (!isStarting) findOpponent(mode === "ranked");
});
hero.addEventListener("land", () => playSound("drop"));
hero.onChoose((column) => {
  const { colour, level } = choices();
  start(() => (colour === "yellow" ? createGame(level) : createGameWithMove(column)));
});

restoreChoices();
playByNumber(hero);
offerFirstMove();

const event = document.getElementById("my-event")?.dataset.event;
if (event) {
  import("./next-game.js").then(({ nextGameIn, loadGamePage }) =>
    nextGameIn(event).then(loadGamePage),
  );
}
