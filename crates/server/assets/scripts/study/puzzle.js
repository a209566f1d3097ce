// Solving a puzzle. The server judges each move and plays the defence.

import { replaceAddress } from "../address.js";
import { FourBoard, symbolOf } from "../board.js";
import { find, messageOf, setText, sleep } from "../dom.js";
import { playByNumber } from "../keys.js";
import { sentences, t } from "../messages.js";
import { requestAsPlayer } from "../player.js";
import { playSound } from "../sound.js";

/** Long enough for a disc to land before the next thing happens. */
const PAUSE_MS = 600;

const board = find("four-board", FourBoard);
const name = board.getAttribute("moves") ?? "";

/** @type {Pick<import("../api.js").Position, "moves" | "legal_columns" | "winning_cells">} */
let position = { moves: name, legal_columns: board.openColumns(name), winning_cells: [] };
let isBusy = false;
let wasShown = false;

function offerMove() {
  board.show({ moves: position.moves, playable: position.legal_columns });
  isBusy = false;
}

/** @param {string} text @param {string} [mood] */
function say(text, mood = "") {
  setText(find("#status"), text);
  find("#status").className = mood;
}

/** With no column, the next right move is shown. @param {number} [column] */
async function attempt(column) {
  if (isBusy) return;
  isBusy = true;
  const played = position.moves + (column ? symbolOf(column) : "");
  const columns = [...played.slice(name.length)].filter((_, index) => index % 2 === 0).map(Number);
  board.show({ moves: played });
  const landed = sleep(column ? PAUSE_MS : 0);
  const answer = await requestAsPlayer("POST", `/api/puzzles/${name}/attempts`, {
    columns,
    reveal: !column,
  });
  wasShown ||= !column;
  if (answer.standing === "wrong") {
    say(t("puzzle-wrong", { column: column ?? 0 }), "bad");
    await landed.then(() => sleep(PAUSE_MS));
    return offerMove();
  }
  const own = answer.position.moves.slice(0, position.moves.length + 1);
  position = answer.position;
  if (answer.standing === "solved") return finish(answer);
  board.show({ moves: own });
  await (column ? landed : sleep(PAUSE_MS));
  const verdict = column ? t("puzzle-right") : t("puzzle-shown", { column: own.slice(-1) });
  say(sentences(verdict, t("puzzle-reply", { column: position.moves.slice(-1) })), "good");
  offerMove();
}

/** @param {{ progress: Record<string, number>, was_shown: boolean }} answer */
function finish({ progress, was_shown }) {
  board.show({ moves: position.moves, winning: position.winning_cells });
  const solved = was_shown ? "puzzle-solved-after-shown" : "puzzle-solved";
  say(t(wasShown ? "puzzle-last-shown" : solved, { column: position.moves.slice(-1) }), "good");
  if (!wasShown) playSound("win");
  for (const fact of ["streak", "solved", "first_try"])
    setText(find(`#${fact}`), `${progress[fact]}`);
  find("#reveal", HTMLButtonElement).disabled = true;
  find("#afterwards").classList.remove("vacant");
  setText(find("#next"), t("puzzle-next"));
  find("#next").classList.add("primary");
  find("#next").focus();
}

/** @param {unknown} error */
function recover(error) {
  say(messageOf(error), "bad");
  offerMove();
}

board.onChoose((column) => attempt(column).catch(recover));
board.addEventListener("land", () => playSound("drop"));
find("#reveal").addEventListener("click", () => attempt().catch(recover));
if (location.pathname.endsWith("/next")) replaceAddress(`/puzzles/${name}${location.search}`);
board.enablePlay();
playByNumber(board);
offerMove();
