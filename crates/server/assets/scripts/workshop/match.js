// Match: twenty games, and their score.

import { find, setMessage } from "../dom.js";
import { button } from "../elements.js";
import { isolate, sentences, t } from "../messages.js";
import { callPatiently } from "./calls.js";
import { PracticeGame } from "./practice.js";
import * as viewer from "./viewer.js";

const GAMES = 20;
const NEXT_LEVEL = { easy: "normal", normal: "hard", hard: "master" };

/** One for each pair of games, no two alike. @param {string} board @param {AbortSignal} signal */
async function pickOpenings(board, signal) {
  /** @type {string[]} */
  const all = await callPatiently(signal, "GET", `openings?board=${board}`);
  const pick = () => all.splice(Math.floor(Math.random() * all.length), 1)[0];
  return Array.from({ length: GAMES / 2 }, pick);
}

/** @param {import("./stage.js").Stage} stage @param {PracticeGame} game @param {number} number */
function gameButton(stage, game, number) {
  const { outcome } = game;
  const open = () => {
    for (const other of find("#games").children) {
      other.setAttribute("aria-current", `${other === made}`);
    }
    return stage.open(game);
  };
  const made = button(t("workshop-outcome-letter", { outcome }), open, outcome);
  made.title = t("workshop-match-game", { number, outcome });
  made.setAttribute("aria-label", made.title);
  return made;
}

/**
 * Each opening is played with both colours, as in `fourline match`.
 * @param {import("./stage.js").Stage} stage @param {AbortSignal} signal
 * @returns {Promise<{ level?: string, isWon: boolean } | null>} null if it could not be played
 */
export async function match(stage, signal) {
  const { board, timeMs, own, opponent, usesOpenings } = stage.choices;
  if (opponent.isVisitor) throw new Error(t("workshop-no-match-with-person"));
  const openings = usesOpenings ? await pickOpenings(board, signal) : [];
  const [score, buttons] = [find("#score"), find("#games")];
  const counts = { win: 0, draw: 0, loss: 0 };
  const tally = () => t("workshop-score", { ...counts, name: isolate(opponent.name) });
  /** @type {HTMLElement[]} */
  const forfeits = [];
  buttons.replaceChildren();
  score.className = "";

  for (let index = 0; index < GAMES; index++) {
    const [moves, colour] = /** @type {const} */ ([
      openings[index >> 1],
      index % 2 ? "yellow" : "red",
    ]);
    const game = new PracticeGame({ board, moves, timeMs, colour, own, opponent, id: index + 1 });
    await game.loadBots(signal);
    // A bot that does not load would lose every game in the same way.
    if (game.isOver && index === 0) return stage.open(game).then(() => null);
    if (!game.isOver) await game.goOnFrom(game.moves, signal);
    while (!game.isOver) await game.playForBot(signal);

    counts[game.outcome]++;
    const made = buttons.appendChild(gameButton(stage, game, index + 1));
    if (game.forfeit?.colour === colour) forfeits.push(made);
    find("#results").hidden = false;
    setMessage(
      score,
      sentences(t("workshop-match-progress", { played: index + 1, games: GAMES }), tally()),
    );
    if (!buttons.querySelector("[aria-current=true]")) viewer.open(game);
  }

  const isWon = counts.win > counts.loss;
  const level = Object.entries(NEXT_LEVEL).find(([level]) => level === opponent.level)?.[1];
  const advice = isWon && level ? t("workshop-try-next", { level }) : null;
  const errors = forfeits.length > 0 && t("workshop-match-forfeits", { count: forfeits.length });
  setMessage(score, sentences(advice, tally(), errors));
  score.className = isWon ? "win" : "";
  // After a win, a lost game on the board would look like the match's result.
  const typical = buttons.querySelector(isWon ? ".win" : ".loss");
  const toShow = forfeits[0] ?? typical ?? buttons.lastChild;
  if (!buttons.querySelector("[aria-current=true]")) toShow.click();
  return { level: opponent.level, isWon };
}
