// Puts the positions of `fourline test` to a bot.

import { colourAt } from "../board.js";
import { t } from "../messages.js";
import { PracticeGame } from "./practice.js";
import { columnAt } from "./words.js";

/**
 * The first position that the bot misses. As in `fourline test`, it starts afresh for each
 * position, with the same seed.
 * @param {import("../../../types/api.js").Exercise[]} exercises
 * @param {{ board: string, timeMs: number, own: import("./practice.js").Seat }} terms
 * @param {boolean} showsFirstTurn @param {AbortSignal} signal
 */
export async function firstMiss(exercises, terms, showsFirstTurn, signal) {
  for (const { moves, right_columns, seed } of exercises) {
    const ply = moves.length;
    /** @type {import("./practice.js").Seat} */
    const opponent = { name: t("workshop-test-opponent") };
    const game = new PracticeGame({ ...terms, moves, colour: colourAt(ply), opponent, id: 1 });
    await game.loadBots(signal, seed);
    if (!game.isOver && showsFirstTurn) await game.showFirstTurn(signal);
    if (!game.isOver) await game.goOnFrom(moves, signal);
    if (!game.isOver) await game.playForBot(signal);
    if (!game.forfeit && right_columns.includes(columnAt(game, ply))) continue;
    // The right columns are not those of a first turn that it failed in.
    if (game.moves.length < ply) return game;
    const proof = { is_proven: true, was_winning: false, isExercise: true };
    game.mistake = { ...proof, ply, sound_columns: right_columns };
    // Normal always takes a win, which is the plainest reason why a move was wrong.
    opponent.level = "normal";
    if (!game.isOver) await game.goOnFrom(game.moves, signal);
    return game;
  }
  return null;
}
