// One practice game. Its bots run here, and the server referees and plays the levels.

import { colourAt, opposite, symbolOf } from "../board.js";
import { callPatiently } from "./calls.js";
import { setup } from "./setup.js";

/**
 * @typedef {import("../api.js").Colour} Colour
 * @typedef {import("../../../types/api.js").LosingMove} LosingMove
 * @typedef {import("./runner.js").CallResult} CallResult
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} [isVisitor] whether they play it on this page
 * @property {string} [level] if the server plays it
 * @property {{ runner: import("./runner.js").Runner, program: import("./runner.js").Program }} [bot]
 * @typedef {CallResult & { colour: Colour, ply: number, given?: unknown[] }} Turn
 *   One call of a bot's function. Without `given`, it is the bot's loading.
 */

let gamesBegun = 0;

const randomSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0]}`;

export class PracticeGame {
  /** @type {Turn[]} */
  turns = [];
  /** What the referee said last. @type {import("../api.js").Position | null} */
  position = null;
  /** The referee's, or an online game's, which may end in other ways. @type {import("../api.js").Game["result"]} */
  result = null;
  /** The turn in which a bot forfeited. @type {Turn | null} */
  forfeit = null;
  /**
   * The move to open on: where the game was thrown away, or where an exercise was missed.
   * @type {(LosingMove & { isExercise?: boolean }) | null}
   */
  mistake = null;
  /** @type {Record<string, string>} */
  #protocols = {};
  /** What the bot that is to move will be given. @type {any[] | null} */
  #given = null;

  /**
   * @param {object} terms
   * @param {string} terms.board @param {string} [terms.moves] an opening @param {number} terms.timeMs
   * @param {Colour} terms.colour the side of the bot that is being worked on
   * @param {Seat} terms.own @param {Seat} terms.opponent @param {number} [terms.id]
   */
  constructor({ board, moves = "", timeMs, colour, own, opponent, id = ++gamesBegun }) {
    this.board = board;
    this.moves = moves;
    this.startPly = moves.length;
    this.timeMs = timeMs;
    this.colour = colour;
    this.id = id;
    this.seats = colour === "red" ? { red: own, yellow: opponent } : { red: opponent, yellow: own };
  }

  /** How many columns its board has. */
  get width() {
    return setup.layouts[this.board].indexOf("/");
  }

  get mover() {
    return colourAt(this.moves.length);
  }

  get isOver() {
    return Boolean(this.forfeit || this.result);
  }

  get winner() {
    return this.forfeit ? opposite(this.forfeit.colour) : (this.result?.winner ?? null);
  }

  /** How it ended for the bot that is being worked on. */
  get outcome() {
    if (!this.winner) return "draw";
    return this.winner === this.colour ? "win" : "loss";
  }

  /** Whether one of the bots is to move. */
  get awaitsBot() {
    return !this.isOver && this.#given !== null;
  }

  /** Loads the bots, the one that is being worked on first. @param {AbortSignal} signal */
  async loadBots(signal, seed = "") {
    for (const colour of [this.colour, opposite(this.colour)]) {
      const { bot } = this.seats[colour];
      if (!bot || this.isOver) continue;
      const { protocol, ...loading } = await bot.runner.begin(
        bot.program,
        seed || randomSeed(),
        signal,
      );
      this.#protocols[colour] = protocol;
      if (protocol === "connectx" && setup.layouts[this.board].includes(".")) {
        loading.fault ??= { cause: "not_a_rectangle" };
      }
      if (loading.fault?.cause === "timeout") loading.fault.cause = "slow_load";
      if (loading.fault || loading.log)
        this.#record({ ...loading, colour, ply: this.moves.length });
    }
  }

  /** Goes on from these moves, with a level's reply if it is then to move. @param {string} moves @param {AbortSignal} signal */
  async goOnFrom(moves, signal) {
    await this.#referee({ moves }, signal);
  }

  /** Shows the bot its first turn of this game, and ignores its move, as `--empty-board` does. @param {AbortSignal} signal */
  async showFirstTurn(signal) {
    const { moves } = this;
    if (moves.length < 2) return;
    await this.goOnFrom(moves.slice(0, moves.length % 2), signal);
    await this.playForBot(signal);
    if (!this.forfeit) [this.moves, this.turns] = [moves, this.turns.filter(({ given }) => !given)];
  }

  /** Whether a bot that keeps state failed at its first call, in a game whose first turn it never saw. */
  get mayNeedFirstTurn() {
    const { forfeit, startPly } = this;
    if (!forfeit?.given || !forfeit.fault?.line || forfeit.ply < 2) return false;
    const code = this.seats[forfeit.colour].bot?.program.code ?? "";
    return forfeit.ply < startPly + 2 && /persistent_?data|^\s+global\s/im.test(code);
  }

  /** @param {number} column @param {AbortSignal} signal */
  playForPerson(column, signal) {
    return this.goOnFrom(this.moves + symbolOf(column), signal);
  }

  /** Has the bot that is to move do so. @param {AbortSignal} signal */
  async playForBot(signal) {
    const [colour, given] = [this.mover, this.#given];
    const runner = this.seats[colour].bot?.runner;
    if (!runner || !given) throw new Error("No bot is to move");
    const { reply, ...report } = await runner.move(given, this.timeMs, signal);
    const turn = { ...report, colour, ply: this.moves.length, given };
    if (!turn.fault) {
      const request = { moves: this.moves, answer: { reply } };
      const forfeit = await this.#referee(request, signal).catch((error) => {
        // The reply is not even JSON to the server, as when it is nested too deep.
        if (error.code === "malformed") return "bad_reply";
        throw error;
      });
      if (forfeit) turn.fault = this.#faultOfReply(forfeit, reply, this.#protocols[colour]);
    }
    this.#record(turn);
  }

  /** Has the solver find where the bot that is being worked on lost, if it did. @param {AbortSignal} signal */
  async findMistake(signal) {
    if (this.outcome !== "loss" || this.forfeit || this.mistake || !this.position?.result) return;
    const { board, moves, startPly } = this;
    const query = new URLSearchParams({ board, moves, start_ply: `${startPly}` });
    this.mistake = await callPatiently(signal, "GET", `losing-move?${query}`);
  }

  /** @param {Turn} turn */
  #record(turn) {
    this.turns.push(turn);
    if (turn.fault) this.forfeit = turn;
  }

  /** @param {{ moves: string, answer?: object }} request @param {AbortSignal} signal */
  async #referee(request, signal) {
    const seat = (/** @type {Colour} */ colour) => ({
      name: this.seats[colour].name,
      player: this.#protocols[colour] ?? this.seats[colour].level ?? "person",
    });
    /** @type {import("../../../types/api.js").Turn} */
    const turn = await callPatiently(signal, "POST", "turns", {
      board: this.board,
      seats: { red: seat("red"), yellow: seat("yellow") },
      game_id: this.id,
      time_ms: this.timeMs,
      ...request,
    });
    [this.position, this.moves, this.#given] = [turn.position, turn.position.moves, turn.arguments];
    this.result ??= turn.position.result;
    return turn.forfeit;
  }

  /** @param {string} reason the referee's @param {any} reply @param {string} protocol */
  #faultOfReply(reason, reply, protocol) {
    const isAgent = protocol === "connectx";
    if (reason === "illegal_move") {
      const column = isAgent ? reply : reply.Column;
      const isOnBoard = column >= 0 && column < this.width;
      return { cause: isOnBoard ? "full_column" : "no_such_column", detail: `${column}` };
    }
    if (reply === null) return { cause: "no_reply" };
    return { cause: isAgent ? "bad_number" : "bad_reply", detail: JSON.stringify(reply) };
  }
}
