import { request, requestAsPlayer } from "./api.js";
import { FourBoard, symbolOf } from "./board.js";
import { find, preferences, sleep, toast } from "./dom.js";
import { findOpponent } from "./queue.js";
import { playSound } from "./sound.js";

/** Long enough for the first disc to land before the game's own page takes over. */
const LANDING_MS = 450;

const form = find("#modes", HTMLFormElement);
const hero = find("#hero four-board", FourBoard);
const choices = () => Object.fromEntries(new FormData(form));

function restoreChoices() {
  for (const [name, usual] of Object.entries(choices())) {
    const field = /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
    field.value = preferences.get(name) ?? `${usual}`;
    if (!field.value) field.value = `${usual}`;
  }
}

function offerFirstMove() {
  form.ariaBusy = "false";
  hero.show({ moves: "", playable: [1, 2, 3, 4, 5, 6, 7] });
}

/** Goes to a game once it is made. @param {() => Promise<import("./api.js").Game>} make */
async function start(make) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  try {
    location.assign(`/game/${(await make()).id}`);
  } catch (error) {
    toast(error);
    offerFirstMove();
  }
}

form.addEventListener("change", () => {
  for (const [name, value] of Object.entries(choices())) preferences.set(name, `${value}`);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { level, board, colour, move_seconds } = choices();
  const mode = event.submitter?.getAttribute("value");
  if (mode === "random" || mode === "ranked") return findOpponent(mode === "ranked");
  const settings = { board, colour, move_seconds: Number(move_seconds) };
  const opponent = mode === "ai" ? level : mode;
  start(() => requestAsPlayer("POST", "/api/games", { opponent, ...settings }));
});

hero.addEventListener("land", () => playSound("drop"));
hero.onChoose((column) => {
  start(async () => {
    hero.show({ moves: symbolOf(column) });
    const landed = sleep(LANDING_MS);
    const game = await requestAsPlayer("POST", "/api/games", {
      opponent: choices().level,
      colour: "red",
    });
    await request("POST", `/api/games/${game.id}/actions`, { type: "move", column, ply: 0 });
    await landed;
    return game;
  });
});

restoreChoices();
hero.enablePlay();
offerFirstMove();
