// The analysis board: play both sides, and see what each column leads to.

import { ApiError, request } from "../api.js";
import { capital, colourAt, FourBoard, symbolOf } from "../board.js";
import { find, onSubmit, preferences, setText } from "../dom.js";
import { playByNumber, stepper } from "../keys.js";
import { playSound } from "../sound.js";
import { bestOf, prospectText } from "./prospects.js";
import { follow } from "./stream.js";

/**
 * @typedef {import("./prospects.js").Prospect} Prospect
 * @typedef {import("../api.js").Position & Partial<import("../api.js").Analysis>} Known
 */

const board = find("four-board", FourBoard);
const shape = find("#shape", HTMLSelectElement);
const threats = find("#threats", HTMLInputElement);

/** The moves so far, with those that have been stepped back over. */
let line = board.getAttribute("moves") ?? "";
let ply = line.length;
/** @type {Map<string, Known>} */
const known = new Map();
let problem = "";
let asking = new AbortController();

const moves = () => line.slice(0, ply);

/** @param {string} board @param {string} moves */
const queryOf = (board, moves) =>
  `${new URLSearchParams({ ...(board === "7x6" ? {} : { board }), ...(moves ? { moves } : {}) })}`;

/** @param {Known | undefined} now @param {Prospect | undefined} best */
function statusText(now, best) {
  const mover = `${capital(colourAt(ply))} to move.`;
  if (now?.result) return now.result.winner ? `${capital(now.result.winner)} has won.` : "A draw.";
  if (problem || !best || !now?.done) return `${mover} ${problem || "Thinking…"}`;
  const isOpen = best.outcome !== "win" && now.columns?.some(({ outcome }) => !outcome);
  if (isOpen) return `${mover} Too early to prove in the time allowed.`;
  return `${mover} Column ${best.column} ${prospectText(best)}${best.outcome === "loss" ? ", at best" : ""}.`;
}

function draw() {
  const now = known.get(moves());
  const best = bestOf(now?.columns ?? [], board.width);
  const notes = (now?.columns ?? []).map((prospect) => ({
    column: prospect.column,
    kind: `${prospect.outcome ?? "open"}${now?.done && prospect.score === best?.score ? " best" : ""}`,
    text: prospect.outcome
      ? `${prospect.outcome[0].toUpperCase()}${prospect.moves_to_win ?? ""}`
      : `${now?.done ? "?" : "…"}`,
    speech: prospectText(prospect),
  }));
  const marks = Object.entries((threats.checked && now?.threats) || {}).flatMap(([colour, cells]) =>
    cells.map(([column, row]) => {
      const text = row % 2 === 1 ? "odd" : "even";
      return { column, row, kind: colour, text, speech: `${colour}’s ${text} threat` };
    }),
  );
  board.show({
    moves: moves(),
    winning: now?.winning_cells,
    // A quick tap must not wait for the server, which takes it back if the game was over.
    playable: now?.legal_columns ?? board.openColumns(moves()),
    notes,
    marks,
  });
  setText(find("#status"), statusText(now, best));
  setText(find("#line"), moves() || "-");
  greyOut(ply, line.length);
}

/** @returns {Promise<void>} */
async function ask() {
  asking.abort();
  asking = new AbortController();
  const [asked, query, { signal }] = [moves(), queryOf(shape.value, moves()), asking];
  problem = "";
  draw();
  if (known.get(asked)?.done) return;
  const learn = (/** @type {Known} */ news) => {
    known.set(asked, { ...known.get(asked), ...news });
    draw();
  };
  try {
    // The rules answer at once, even when the solver is busy.
    if (!known.has(asked)) learn(await request("GET", `/api/position?${query}`));
    await follow(`/api/analysis?stream=true&${query}`, learn, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof ApiError && error.code === "bad_moves") {
      line = asked.slice(0, -1);
      return go(line.length);
    }
    problem = error instanceof Error ? error.message : `${error}`;
    draw();
  }
}

/** @param {number} to */
function go(to) {
  ply = Math.max(0, Math.min(to, line.length));
  history.replaceState(
    null,
    "",
    `/analysis${ply || shape.value !== "7x6" ? "?" : ""}${queryOf(shape.value, moves())}`,
  );
  ask();
}

// With the focus on the board, the arrows choose a column instead.
const greyOut = stepper(
  (by) => go(ply + by),
  () => !board.contains(document.activeElement),
);
board.addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof HTMLElement) target.blur();
});
board.onChoose((column) => {
  if (line[ply] !== symbolOf(column)) line = moves() + symbolOf(column);
  go(ply + 1);
});
board.addEventListener("land", () => playSound("drop"));
shape.addEventListener("change", () => location.assign(`/analysis?${queryOf(shape.value, "")}`));
threats.checked = preferences.get("threats") === "true";
threats.addEventListener("change", () => {
  preferences.set("threats", `${threats.checked}`);
  draw();
});
onSubmit("#paste", async ({ text }) => {
  const position = await request("POST", "/api/position", { text, board: shape.value });
  location.assign(`/analysis?${queryOf(position.board, position.moves)}`);
  return "";
});
board.enablePlay();
playByNumber(board);
ask();
