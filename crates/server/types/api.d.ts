// Derived from /api/openapi.json by `node scripts/api-types.js`. Do not edit.

export type Action =
  | MoveAction
  | ResignAction
  | OfferDrawAction
  | AcceptDrawAction
  | DeclineDrawAction
  | UndoAction
  | RematchAction
  | CancelAction;
export type Analysis = Position & {
  /**
   * One for each legal column.
   */
  columns: Prospect[];
  /**
   * False while more of a stream is to come.
   */
  done: boolean;
  threats: {
    red: number[][];
    yellow: number[][];
  } & {};
};
export type Reason = "line" | "full" | "agreement" | "resignation" | "timeout";
export type Outcome = "win" | "draw" | "loss";
export type Standing = "open" | "solved" | "wrong";
export type GameId = string;
export type Colour = "red" | "yellow";
export type Mode = "ai" | "local" | "friend" | "random" | "ranked" | "bot";
export type PlayerId = string;
export type PlayerKind = "guest" | "account" | "bot" | "ai";
export type Status = "waiting" | "playing" | "finished" | "cancelled";
export type ColourChoice = "red" | "yellow" | "random";
export type EntrantKind = "person" | "handed_in" | "connected" | "house";
export type EntrantState = "active" | "away" | "withdrawn" | "removed";
export type Entrants = "people" | "bots";
export type EventFormat = "swiss" | "round_robin" | "knockout";
export type EventId = string;
export type MatchGameResult = "playing" | "first_won" | "second_won" | "drawn" | "unfinished";
export type MatchState = "playing" | "played" | "bye" | "walkover" | "corrected" | "unfinished";
export type EventStatus = "open" | "running" | "finished";
/**
 * Only an organiser may send one, unless it says otherwise.
 */
export type EventAction =
  | {
      round?: number | null;
      type: "next_round";
    }
  | {
      type: "end";
    }
  | {
      auto_rounds?: boolean | null;
      door_open?: boolean | null;
      source_locked?: boolean | null;
      type: "set";
    }
  | {
      name: string;
      player: PlayerId;
      type: "rename";
    }
  | {
      player: PlayerId;
      type: "remove";
    }
  | {
      player: PlayerId;
      seed: number;
      type: "seed";
    }
  | {
      player: PlayerId;
      points: number;
      round: number;
      type: "correct";
    }
  | {
      player: PlayerId;
      type: "recovery_code";
    }
  | {
      player?: PlayerId | null;
      round?: number | null;
      type: "withdraw";
    }
  | {
      player?: PlayerId | null;
      type: "return";
    }
  | {
      key: string;
      type: "become_organiser";
    }
  | {
      type: "new_key";
    }
  | {
      bot: string;
      type: "add_house_bot";
    }
  | {
      name: string;
      source: string;
      type: "add_source";
    }
  | {
      player: PlayerId;
      source: string;
      type: "replace_source";
    }
  | {
      tab: string;
      type: "run_bots";
    };
export type PastedPosition = Position & {
  /**
   * False for a board that does not show the order of its moves. `moves` is then only one order that
   * leads to it.
   */
  has_order: boolean;
};
export type Reaction = "hello" | "good_move" | "good_game";
/**
 * What a game's socket sends.
 */
export type ServerMessage =
  | {
      game: Game;
      type: "game";
    }
  | {
      error: string;
      message: string;
      type: "error";
    }
  | {
      red: boolean;
      type: "presence";
      yellow: boolean;
    }
  | {
      colour: Colour;
      reaction: Reaction;
      type: "reaction";
    }
  | {
      remaining_ms: number | null;
      type: "keep_alive";
      version: number;
    };
/**
 * What a game's socket accepts besides an Action.
 */
export type Signal =
  | {
      type: "visibility";
      visible: boolean;
    }
  | {
      reaction: Reaction;
      type: "reaction";
    };

export interface MoveAction {
  /**
   * Counted from 1.
   */
  column: number;
  /**
   * How many discs the sender saw on the board.
   */
  ply: number;
  type: "move";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
export interface ResignAction {
  type: "resign";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
export interface OfferDrawAction {
  type: "offer_draw";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
export interface AcceptDrawAction {
  type: "accept_draw";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
export interface DeclineDrawAction {
  type: "decline_draw";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
export interface UndoAction {
  type: "undo";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
export interface RematchAction {
  type: "rematch";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
/**
 * Ends an invite, or a game whose clock waits for the other player, with no result.
 */
export interface CancelAction {
  type: "cancel";
  /**
   * The version that the sender saw. A later one refuses the action.
   */
  version?: number;
}
/**
 * What the rules say of some moves.
 */
export interface Position {
  board: string;
  legal_columns: number[];
  moves: string;
  result: GameResult | null;
  turn: ("red" | "yellow") | null;
  winning_cells: number[][];
}
export interface GameResult {
  reason: Reason;
  winner: ("red" | "yellow") | null;
}
/**
 * What a move leads to for the side that plays it. Whatever is not proven is null.
 */
export interface Prospect {
  column: number;
  /**
   * The share of the points that the learned evaluation expects, from 0.01 to 0.99, where a draw
   * counts half. It can be wrong, and is null once `outcome` is known.
   */
  estimate: number | null;
  /**
   * How many more discs the winner plays, with this one if it is theirs.
   */
  moves_to_win: number | null;
  outcome: Outcome | null;
  score: number | null;
}
/**
 * The solver's side of a puzzle so far. The server works out the defence.
 */
export interface Attempt {
  columns: number[];
  /**
   * Give up, and have the next right move played after `columns`.
   */
  reveal?: boolean;
}
export interface AttemptResult {
  position: Position1;
  progress: PuzzleProgress;
  standing: Standing;
  /**
   * Whether the player has had a move of it shown today, so that it adds nothing to their progress.
   */
  was_shown: boolean;
}
/**
 * What the rules say of some moves.
 */
export interface Position1 {
  board: string;
  legal_columns: number[];
  moves: string;
  result: GameResult | null;
  turn: ("red" | "yellow") | null;
  winning_cells: number[][];
}
export interface PuzzleProgress {
  /**
   * Solved with no wrong move.
   */
  first_try: number;
  solved: number;
  solved_today: boolean;
  /**
   * Days in a row, by UTC, on which the daily puzzle was solved.
   */
  streak: number;
}
/**
 * What an organiser's browser sends for a handed-in bot.
 */
export interface BotAction {
  action: Action;
  fault?: BotFault | null;
  game: GameId;
}
/**
 * Why it resigns.
 */
export interface BotFault {
  /**
   * A code, such as `timeout` or `syntax`.
   */
  cause: string;
  detail?: string;
  line?: number | null;
  traceback?: string;
}
export interface BotAnswer {
  /**
   * Whatever the bot's function returned.
   */
  reply: {
    [k: string]: unknown;
  };
}
export interface BotFault1 {
  /**
   * A code, such as `timeout` or `syntax`.
   */
  cause: string;
  detail?: string;
  line?: number | null;
  traceback?: string;
}
export interface BotForfeit {
  fault: BotFault1;
  game: GameId;
}
export interface BotGame {
  game: Game;
  /**
   * A serial number, for the gamestate's `GameId`.
   */
  number: number;
}
export interface Game {
  /**
   * False if its terms have no rematch, or if a player has left the site.
   */
  allows_rematch: boolean;
  allows_undo: boolean;
  board: string;
  clock_waits_for: ("red" | "yellow") | null;
  /**
   * Epoch milliseconds.
   */
  created_at: number;
  draw_offer: Colour | null;
  /**
   * One value for each colour.
   */
  draw_offers_left: {
    red: number;
    yellow: number;
  };
  event: string | null;
  id: GameId;
  legal_columns: number[];
  mode: Mode;
  move_seconds: number | null;
  /**
   * One character a move, `1` to `9` then `a` to `c`. Empty before the first move.
   */
  moves: string;
  /**
   * One value for each colour.
   */
  players: {
    red: null | {
      id: PlayerId;
      kind: PlayerKind;
      name: string;
      rating: number | null;
    };
    yellow: null | {
      id: PlayerId;
      kind: PlayerKind;
      name: string;
      rating: number | null;
    };
  };
  rating_change: {
    red: number;
    yellow: number;
  } | null;
  /**
   * The mover's time, while a clock is running.
   */
  remaining_ms: number | null;
  rematch: string | null;
  rematch_offer: Colour | null;
  result: GameResult | null;
  /**
   * The first of `moves`, if the game began after some. Neither player made them.
   */
  start: string;
  status: Status;
  turn: Colour | null;
  /**
   * Grows with every stored change.
   */
  version: number;
  /**
   * `[column, row]` pairs, counted from 1 at the bottom left.
   */
  winning_cells: number[][];
}
/**
 * A bot's readiness for one more game.
 */
export interface BotOffer {
  /**
   * The default is `7x6`.
   */
  board?: string | null;
  /**
   * Seek only the bot of this name. Challenges are accepted from anyone.
   */
  opponent?: string | null;
  /**
   * The ids of the games that you know of. Any other of yours in progress is the answer at once.
   */
  playing?: GameId[];
}
/**
 * What is left out stays as it is.
 */
export interface BotSettings {
  name?: string | null;
  /**
   * Whether AI Gaming's API shows it its own discs as 0, as `calculateMove` bots expect.
   */
  older_discs?: boolean | null;
}
export interface Credentials {
  name: string;
  /**
   * From 8 to 1,024 characters of any kind.
   */
  password: string;
}
export interface Event {
  auto_rounds: boolean;
  board: string;
  bot_time_ms: number;
  /**
   * Only for organisers and entrants.
   */
  code: string | null;
  door_open: boolean;
  ended_early: boolean;
  entrant_count: number;
  entrants: Entrants;
  /**
   * When it will be deleted if nothing more happens in it, in epoch milliseconds.
   */
  expires_at: number;
  fair_start: boolean;
  format: EventFormat;
  games_per_match: number;
  id: EventId;
  /**
   * Of every round so far. A knockout's are in the order of its bracket.
   */
  matches: EventMatch[];
  /**
   * The entrants that the caller is or has entered.
   */
  mine: PlayerId[];
  move_seconds: number;
  name: string;
  next_round_in_ms: number | null;
  organiser: OrganiserView | null;
  /**
   * Handed-in bots have games to play, and no organiser's page is running them.
   */
  paused: boolean;
  /**
   * 0 before the first.
   */
  round: number;
  /**
   * Whether every match so far is decided.
   */
  round_over: boolean;
  /**
   * Before the start, it is what was asked for, or else what suits the field so far.
   */
  rounds: number;
  /**
   * It is more than `rounds` if the field was too small for that many.
   */
  rounds_asked: number | null;
  source_locked: boolean;
  standings: EventStanding[];
  status: EventStatus;
  version: number;
}
export interface EventMatch {
  advances: string | null;
  /**
   * The games begun so far.
   */
  games: GameId[];
  /**
   * The first is Red in the first game, and then they swap. A bye has null for its second.
   */
  players: (PlayerId | null)[];
  points: number[];
  /**
   * For each of `games`.
   */
  results: MatchGameResult[];
  round: number;
  state: MatchState;
}
export interface OrganiserView {
  /**
   * Whoever sends it in `become_organiser` is one.
   */
  key: string;
  /**
   * Each player who has an unused recovery code, with that code.
   */
  recovery_codes: string[][];
  /**
   * The tab that runs the handed-in bots.
   */
  runner: string | null;
}
export interface EventStanding {
  buchholz: number;
  kind: EntrantKind;
  knocked_out_in: number | null;
  /**
   * The rounds in which they were not paired. Those after being knocked out are not listed.
   */
  missed_rounds: number[];
  name: string;
  player: PlayerId;
  points: number;
  rank: number;
  /**
   * From 1.
   */
  seed: number;
  sonneborn_berger: number;
  state: EntrantState;
}
export interface EventCode {
  code: string;
}
export interface Exercise {
  moves: string;
  right_columns: number[];
  /**
   * For the bot's random numbers. It is text, as it may be too large for JavaScript.
   */
  seed: string;
}
export interface Explanation {
  /**
   * The side that would win in `threats`.
   */
  colour: "red" | "yellow";
  /**
   * One of `discs` that the move leaves to the opponent: the hole above it, or the better move's.
   */
  conceded: number[] | null;
  /**
   * The discs, played or still to come, with which the threats make their lines.
   */
  discs: number[][];
  idea: string;
  is_magic_seven: boolean;
  /**
   * For `middle`, how many lines the mover could still make through the move's hole, and through
   * the better move's, which is in `threats`.
   */
  lines_through: number[] | null;
  /**
   * Where both sides' discs land in the line, up to and including `set_up`.
   */
  sequence: number[][];
  /**
   * The disc, not yet played, that makes the threats.
   */
  set_up: number[] | null;
  text: string;
  threats: number[][];
}
/**
 * Each feature adds lists of its own rows, such as `bots` and `puzzles`.
 */
export interface Export {
  games: Game[];
  player: Player;
}
export interface Player {
  id: PlayerId;
  kind: PlayerKind;
  name: string;
  rating: number | null;
}
export interface FoundEvent {
  /**
   * As the site writes it.
   */
  code: string;
  id: EventId;
}
export interface HandedInBot {
  /**
   * The latest games that it forfeited.
   */
  forfeits: BotForfeit[];
  source: string;
}
export interface JoinEvent {
  /**
   * The name or id of a bot of yours, to enter as a connected bot.
   */
  bot?: string | null;
  /**
   * The event's code, or a recovery code from its organiser.
   */
  code: string;
  /**
   * For this event only. A recovery code needs none.
   */
  name?: string;
  /**
   * Python, to hand in.
   */
  source?: string | null;
}
export interface KeyMove {
  /**
   * The same, beginning with a better move in its place.
   */
  better_line: string;
  colour: Colour;
  /**
   * What it leads to, why, and what was better, in English.
   */
  comment: string;
  /**
   * That of its `explanation`.
   */
  idea: string | null;
  /**
   * The moves that follow it in best play, to the end of the game. It is empty if they are unproven.
   */
  line: string;
  /**
   * Its number in the game, from 1.
   */
  move: number;
}
/**
 * Moves of best play.
 */
export interface Line {
  moves: string;
  /**
   * One for each move that does something plain to see.
   */
  notes: LineNote[];
  /**
   * After the last move.
   */
  winning_cells: number[][];
}
export interface LineNote {
  /**
   * `win`, `double_threat`, `no_safe_move`, `block_and_threat`, `threat`, `block` or `waiting_threat`.
   */
  kind: string;
  /**
   * The number in the line, from 1, of the move that it is about.
   */
  move: number;
  /**
   * The threats that the move makes. For `no_safe_move`, the one that it goes under.
   */
  threats: number[][];
}
/**
 * The move after which a game's loser was lost for good.
 */
export interface LosingMove {
  /**
   * If not, the game is proven lost after each later move, but this one could not be judged.
   */
  is_proven: boolean;
  /**
   * How many discs were on the board before it. Null if the game was lost from its start.
   */
  ply: number | null;
  /**
   * The columns that would have kept the result.
   */
  sound_columns: number[];
  was_winning: boolean;
}
export interface NewEvent {
  /**
   * Whether each round after the first starts by itself.
   */
  auto_rounds?: boolean;
  /**
   * The default is `7x6`.
   */
  board?: string | null;
  /**
   * A handed-in bot's time for a move, from 100 to 10,000. The default is 1,000.
   */
  bot_time_ms?: number | null;
  entrants: Entrants;
  /**
   * The default is true for matches of two games.
   */
  fair_start?: boolean | null;
  format: EventFormat;
  /**
   * 1 or 2. The default is 1 for people, and 2 for bots.
   */
  games_per_match?: number | null;
  /**
   * From 5 to 600. The default is 15 for people, and 30 for connected bots.
   */
  move_seconds?: number | null;
  name: string;
  /**
   * For a Swiss. By default, enough to leave one leader. Too many are cut down at the start.
   */
  rounds?: number | null;
}
export interface NewGame {
  /**
   * `WIDTHxHEIGHT` or `octagon`, with `:N` for a line other than four. The default is `7x6`.
   */
  board?: string | null;
  colour?: ("red" | "yellow" | "random") | null;
  /**
   * Start a friend's game after a short opening, which on 7x6 is a draw with perfect play.
   */
  fair_start?: boolean;
  /**
   * From 5 to 600; the default is 30. AI and same-device games have no clock and ignore it.
   */
  move_seconds?: number | null;
  /**
   * Start after these moves. Not against a bot, or with `fair_start`.
   */
  moves?: string | null;
  /**
   * `friend`, `local`, an AI level, or `bot:NAME`.
   */
  opponent: string;
}
export interface NewName {
  name: string;
}
export interface NewPassword {
  current: string;
  new: string;
}
export interface NewVersion {
  code: string;
}
/**
 * A bot that can be challenged now.
 */
export interface OnlineBot {
  /**
   * Null for a house bot, which plays on every board.
   */
  board: string | null;
  player: Player;
}
export interface Pasted {
  /**
   * The board for text that does not show its own.
   */
  board?: string | null;
  /**
   * A position in any form that `fourline solve` reads: moves, a link, a gamestate or a grid.
   */
  text: string;
  /**
   * Whether columns that are written as numbers count from 0.
   */
  zero_based?: boolean;
}
/**
 * A refusal. It changed nothing, unless its status is 503.
 */
export interface Problem {
  /**
   * A code for programs, such as `not_your_turn`.
   */
  error: string;
  /**
   * The cause, in English.
   */
  message: string;
}
export interface QueueRequest {
  /**
   * Keep waiting, rather than play an AI after 10 s.
   */
  people_only?: boolean;
  /**
   * Needs an account.
   */
  ranked?: boolean;
}
export interface Review {
  accuracy: {
    red: null | number;
    yellow: null | number;
  } & {};
  /**
   * False while more of a stream is to come.
   */
  done: boolean;
  /**
   * For each side that erred, the move that cost it most. They are in the order of play.
   */
  key_moves: KeyMove[];
  moves: ReviewedMove[];
  /**
   * How many of the moves came with the game. The turning point and accuracy leave them out.
   */
  start_ply: number;
  summary: string;
  /**
   * The number, from 1, of the last move that changed the result.
   */
  turning_point: number | null;
}
export interface ReviewedMove {
  /**
   * The better move that `comment` names. For a proven move, it is one of `best_columns`.
   */
  advised_column: number | null;
  best_columns: number[];
  /**
   * The same for `estimated_best_column`.
   */
  best_estimate: number | null;
  /**
   * The same for the best move.
   */
  best_moves_to_win: number | null;
  best_score: number | null;
  better_line: Line1 | null;
  column: number;
  comment: string;
  /**
   * For an unproven move, the share of the points that the learned evaluation expects for the mover,
   * from 0.01 to 0.99, where a draw counts half. It can be wrong.
   */
  estimate: number | null;
  /**
   * The move that looks best to the evaluation, which may be the one that was played.
   */
  estimated_best_column: number | null;
  explanation: Explanation | null;
  line: Line2 | null;
  /**
   * How many more discs the winner plays, with this one if it is theirs.
   */
  moves_to_win: number | null;
  score: number | null;
  /**
   * `best`, `good`, `mistake`, `blunder` or `unproven`.
   */
  verdict: string;
  /**
   * `blunder`, `mistake`, `slip` or `doubtful`, if a person would call the move an error.
   */
  warning: string | null;
}
/**
 * The same, beginning with a better move in its place. For an unproven move, only that one.
 */
export interface Line1 {
  moves: string;
  /**
   * One for each move that does something plain to see.
   */
  notes: LineNote[];
  /**
   * After the last move.
   */
  winning_cells: number[][];
}
/**
 * What follows the move. A key move has this, and so has one with a warning, if it is proven.
 */
export interface Line2 {
  moves: string;
  /**
   * One for each move that does something plain to see.
   */
  notes: LineNote[];
  /**
   * After the last move.
   */
  winning_cells: number[][];
}
/**
 * A player and the token that acts as them.
 */
export interface Session {
  player: Player;
  token: string;
}
/**
 * The positions of `fourline test` for one idea.
 */
export interface Step {
  exercises: Exercise[];
  idea: string;
}
/**
 * The game after the bot's move, and after a level's if it was then to move.
 */
export interface Turn {
  /**
   * What to call the function with, if a bot is now to move.
   */
  arguments: unknown[] | null;
  /**
   * Why the answer loses the game: `bad_reply` or `illegal_move`.
   */
  forfeit: string | null;
  position: Position;
}
/**
 * A practice game so far. The server stores nothing of it.
 */
export interface TurnRequest {
  answer?: BotAnswer1 | null;
  /**
   * The default is `7x6`.
   */
  board?: string | null;
  /**
   * For the gamestate's `GameId`.
   */
  game_id: number;
  moves: string;
  /**
   * One value for each colour.
   */
  seats: {
    red: {
      /**
       * For the other side's `OpponentId`.
       */
      name: string;
      /**
       * A bot's protocol (`gamestate`, `older` or `connectx`), a level, or `person`.
       */
      player: string;
    };
    yellow: {
      /**
       * For the other side's `OpponentId`.
       */
      name: string;
      /**
       * A bot's protocol (`gamestate`, `older` or `connectx`), a level, or `person`.
       */
      player: string;
    };
  };
  /**
   * A bot's time for a move.
   */
  time_ms: number;
}
/**
 * From the bot that is to move after `moves`.
 */
export interface BotAnswer1 {
  /**
   * Whatever the bot's function returned.
   */
  reply: {
    [k: string]: unknown;
  };
}
export interface WorkshopBot {
  code: string;
  id: string;
  name: string;
  /**
   * It grows with each save.
   */
  revision: number;
  /**
   * Epoch milliseconds.
   */
  saved_at: number;
}
export interface WorkshopSave {
  code: string;
  name: string;
  /**
   * The revision that this replaces, or 0 to make the bot.
   */
  revision: number;
}
export interface WorkshopSeat {
  /**
   * For the other side's `OpponentId`.
   */
  name: string;
  /**
   * A bot's protocol (`gamestate`, `older` or `connectx`), a level, or `person`.
   */
  player: string;
}
/**
 * A bot's earlier code.
 */
export interface WorkshopVersion {
  code: string;
  /**
   * From 1. The numbers of versions that have been dropped are left out.
   */
  number: number;
  /**
   * Epoch milliseconds.
   */
  saved_at: number;
}
