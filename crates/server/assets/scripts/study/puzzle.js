// Solving a puzzle. The server judges each move and plays the defence.

import { request, requestAsPlayer } from "../api.js";
import { FourBoard, symbolOf } from "../board.js";
import { find, setText, sleep, toast } from "../dom.js";
import { playByNumber } from "../keys.js";
import { playSound } from "../sound.js";

/** Long enough for a disc to land before the next thing happens. */
const PAUSE_MS = 600;

const board = find("four-board", FourBoard);
const name = board.getAttribute("moves") ?? "";

/** @type {import("../api.js").Position} */
let position = await request("GET", `/api/position?moves=${name}`);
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
    say(`Column ${column} is not it. Try again.`, "bad");
    await landed.then(() => sleep(PAUSE_MS));
    return offerMove();
  }
  const own = answer.position.moves.slice(0, position.moves.length + 1);
  position = answer.position;
  if (answer.standing === "solved") return finish(answer.progress);
  board.show({ moves: own });
  await (column ? landed : sleep(PAUSE_MS));
  say(
    `${column ? "Right" : `It is column ${own.at(-1)}`}. The reply is column ${position.moves.at(-1)}.`,
    "good",
  );
  offerMove();
}

/** @param {Record<string, number>} progress */
function finish(progress) {
  board.show({ moves: position.moves, winning: position.winning_cells });
  say(wasShown ? `Column ${position.moves.at(-1)} does it.` : "Solved!", "good");
  if (!wasShown) playSound("win");
  for (const fact of ["streak", "solved", "first_try"])
    setText(find(`#${fact}`), `${progress[fact]}`);
  find("#reveal").hidden = true;
  find("#afterwards").hidden = find("#analyse").hidden = false;
  setText(find("#next"), "Next puzzle");
  find("#next").classList.add("primary");
  find("#next").focus();
}

/** @param {unknown} error */
function recover(error) {
  toast(error);
  offerMove();
}

board.onChoose((column) => attempt(column).catch(recover));
board.addEventListener("land", () => playSound("drop"));
find("#reveal").addEventListener("click", () => attempt().catch(recover));
if (location.pathname.endsWith("/next"))
  history.replaceState(null, "", `/puzzles/${name}${location.search}`);
board.enablePlay();
playByNumber(board);
offerMove();
