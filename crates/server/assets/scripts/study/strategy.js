// The strategy page's boards. The solver judges each of the reader's moves, and replies.

import { request } from "../api.js";
import { colourAt, FourBoard, symbolOf } from "../board.js";
import { find, setText, sleep } from "../dom.js";
import { sentences, t } from "../messages.js";
import { bestOf, prospectArguments } from "../prospects.js";
import { playSound } from "../sound.js";
import { threatMarks } from "./threats.js";

/** @typedef {import("../api.js").Analysis} Analysis */

const REPLY_MS = 600;

/** @param {string} id */
function makePlayable(id) {
  const board = find(`#${id} four-board`, FourBoard);
  const [status, reset] = [find(`#${id} output`), find(`#${id} .reset`)];
  const start = board.getAttribute("moves") ?? "";
  const marks = threatMarks(JSON.parse(find(`#${id}`).dataset.threats ?? ""));
  let moves = start;
  /** Grows with each reset, which outdates whatever is still on its way. */
  let round = 0;

  function begin() {
    round++;
    moves = start;
    board.show({ moves, playable: board.openColumns(moves), marks });
    setText(status, "");
  }

  /** @param {number} column */
  async function play(column) {
    const [before, begun, landed] = [moves, round, sleep(REPLY_MS)];
    moves += symbolOf(column);
    board.show({ moves });
    /** @type {Analysis} */
    let now = await request("GET", `/api/analysis?moves=${moves}`);
    if (round !== begun) return;
    // When everything loses, the reply that shows the idea is the block.
    const blocks = now.columns.filter(({ column }) => {
      const landing = board.discs(moves + symbolOf(column))[moves.length];
      return now.threats[colourAt(before.length)].some(
        (hole) => `${hole}` === `${column},${landing.row}`,
      );
    });
    const best = bestOf(now.columns, board.width);
    const reply = blocks.find(({ score }) => score === best?.score) ?? best;
    let text = t(now.result?.winner ? "status-you-win" : "analysis-drawn");
    if (reply) {
      const outcome = /** @type {const} */ ({ win: "loss", draw: "draw", loss: "win" })[
        reply.outcome ?? "draw"
      ];
      const moves_to_win = reply.moves_to_win && reply.moves_to_win + (outcome === "win" ? 1 : 0);
      text = t("lesson-verdict", prospectArguments({ ...reply, column, outcome, moves_to_win }));
      now = await request("GET", `/api/position?moves=${before}${column}${reply.column}`);
      await landed;
    }
    if (round !== begun) return;
    moves = now.moves;
    board.show({ moves, winning: now.winning_cells, playable: now.legal_columns });
    const replied = now.result?.winner ? "lesson-reply-wins" : "lesson-reply";
    setText(status, sentences(text, reply ? t(replied, { column: reply.column }) : null));
  }

  board.onChoose((column) =>
    play(column).catch((error) => {
      begin();
      setText(status, error.message);
    }),
  );
  board.addEventListener("land", () => playSound("drop"));
  reset.addEventListener("click", begin);
  board.enablePlay();
  begin();
}

for (const { id } of document.querySelectorAll(".lesson")) makePlayable(id);
