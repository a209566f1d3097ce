// The analysis board: play both sides, and see what each column leads to.

import { replaceAddress } from "../address.js";
import { ApiError, request } from "../api.js";
import { colourAt, FourBoard, symbolOf } from "../board.js";
import { copyOnClick } from "../clipboard.js";
import { find, messageOf, onSubmit, preferences, setText } from "../dom.js";
import { playByNumber, stepper } from "../keys.js";
import { sentences, t } from "../messages.js";
import { requestAsPlayer } from "../player.js";
import { bestOf, percentOf, prospectArguments } from "../prospects.js";
import { playSound } from "../sound.js";
import { loadWhatIsPasted, queryOf, UNORDERED } from "./paste.js";
import { follow } from "./stream.js";
import { threatMarks } from "./threats.js";

/**
 * @typedef {import("../prospects.js").Prospect} Prospect
 * @typedef {import("../api.js").Position & Partial<import("../api.js").Analysis>} Known
 */

const board = find("four-board", FourBoard);
const { shape = "" } = find("#analysis").dataset;
/** Nobody made the moves that were found for a pasted board, so they are not offered for review. */
const isUnordered =
  "unordered" in find("#analysis").dataset || new URLSearchParams(location.search).has("unordered");
const shapeChoice = find("#shape", HTMLSelectElement);
const threats = find("#threats", HTMLInputElement);

/** The moves so far, with those that have been stepped back over. */
let line = board.getAttribute("moves") ?? "";
let ply = line.length;
/** @type {Map<string, Known>} */
const known = new Map();
let problem = "";
let asking = new AbortController();

const moves = () => line.slice(0, ply);

/** The address of a page for the moves that are shown. @param {string} page */
const addressOf = (page) =>
  [page, queryOf(shape, moves())].filter(Boolean).join("?") + (isUnordered && ply ? UNORDERED : "");

/** @param {Known | undefined} now @param {Prospect | undefined} best */
function statusText(now, best) {
  const winner = now?.result?.winner;
  if (now?.result) return winner ? t("analysis-won", { colour: winner }) : t("analysis-drawn");
  return sentences(
    t("analysis-to-move", { colour: colourAt(ply) }),
    problem || verdictText(now, best),
  );
}

/** @param {Known | undefined} now @param {Prospect | undefined} best */
function verdictText(now, best) {
  if (!best || !(now?.done || best.estimate)) return t("analysis-thinking");
  const isOpen = best.outcome !== "win" && now?.columns?.some(({ outcome }) => !outcome);
  const isHeld = isOpen && best.outcome === "draw";
  return sentences(
    t(isHeld ? "analysis-at-least-draws" : "analysis-best", prospectArguments(best)),
    now?.done ? null : t("analysis-thinking"),
  );
}

/** What stands over a column. @param {Prospect} prospect @param {boolean | undefined} isDone */
function labelText({ outcome, moves_to_win: moves, estimate }, isDone) {
  if (outcome) return t("analysis-label", { outcome, moves: moves ?? "" });
  if (estimate) return t("analysis-estimate-label", { percent: percentOf(estimate) });
  return isDone ? "?" : "…";
}

function draw() {
  const now = known.get(moves());
  const best = bestOf(now?.columns ?? [], board.width);
  const isBest = (/** @type {Prospect} */ { column, outcome, score }) =>
    now?.done &&
    (outcome ? outcome === best?.outcome && score === best.score : column === best?.column);
  const notes = (now?.columns ?? []).map((prospect) => ({
    column: prospect.column,
    kind: `${prospect.outcome ?? "open"}${isBest(prospect) ? " best" : ""}`,
    text: labelText(prospect, now?.done),
    speech: t("analysis-speech", prospectArguments(prospect)),
  }));
  const marks = threatMarks((threats.checked && now?.threats) || {});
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
  find("#review").setAttribute("href", addressOf("/review"));
  greyOut(ply, line.length);
}

/** @returns {Promise<void>} */
async function ask() {
  asking.abort();
  asking = new AbortController();
  const [asked, query, { signal }] = [moves(), queryOf(shape, moves()), asking];
  problem = "";
  draw();
  if (known.get(asked)?.done) return;
  const learn = (/** @type {Known} */ news) => {
    known.set(asked, { ...known.get(asked), ...news });
    if (!signal.aborted) problem = "";
    draw();
  };
  const report = (/** @type {unknown} */ error) => {
    problem = messageOf(error);
    draw();
  };
  try {
    // The rules answer at once, even when the solver is busy. If they fail, the analysis says the same.
    if (!known.has(asked)) await request("GET", `/api/position?${query}`).then(learn, () => {});
    await follow(`/api/analysis?stream=true&${query}`, learn, report, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof ApiError && error.code === "bad_moves") {
      line = asked.slice(0, -1);
      return go(line.length);
    }
    report(error);
  }
}

/** @param {number} to */
function go(to) {
  ply = Math.max(0, Math.min(to, line.length));
  replaceAddress(addressOf(location.pathname));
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
shapeChoice.addEventListener("change", () => {
  const chosen = shapeChoice.value;
  // This page may be seen again, after Back.
  shapeChoice.value = shape;
  location.assign(`/analysis?${queryOf(chosen, "")}`);
});
threats.checked = preferences.get("threats") === "true";
threats.addEventListener("change", () => {
  preferences.set("threats", `${threats.checked}`);
  draw();
});
find("#review").hidden = isUnordered;
loadWhatIsPasted("/analysis", () => shape);
copyOnClick(find("#copy"), () => location.origin + addressOf("/analysis"));
onSubmit("#play", async ({ opponent, colour }) => {
  const game = { opponent, board: shape, moves: moves(), colour: colour || colourAt(ply) };
  // A friend gets the clock that was last chosen on the home page.
  const move_seconds = Number(preferences.get("move_seconds")) || undefined;
  const { id } = await requestAsPlayer("POST", "/api/games", { ...game, move_seconds });
  location.assign(`/game/${id}`);
});
board.enablePlay();
playByNumber(board);
ask();
