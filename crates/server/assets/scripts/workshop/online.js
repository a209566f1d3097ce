// The Online tab: puts the open bot on the ladder for as long as this page is open.

import { request } from "../api.js";
import { find, onSubmit, preferences, setMessage } from "../dom.js";
import { button, element, enable, onClick } from "../elements.js";
import { isolate, sentences, t } from "../messages.js";
import { Connection } from "./connection.js";
import { PracticeGame } from "./practice.js";
import { Runner } from "./runner.js";
import { setup } from "./setup.js";

/** @typedef {import("./online-game.js").OnlineGame} OnlineGame @typedef {import("./stage.js").Stage} Stage */

const GAMES_LISTED = 20;
const LAST_BOT = "workshop.ladder";

/** @type {Connection | null} */
let connection = null;
/** @type {WeakMap<OnlineGame, HTMLElement>} */
const items = new WeakMap();

/** The token of the account's bot with this name, which is made if need be. @param {string} name */
async function takeToken(name) {
  const own = setup.ladderBots.find((bot) => bot.name.toLowerCase() === name.trim().toLowerCase());
  // Its old token may be in use, on the command line or in another tab.
  if (own && !confirm(t("workshop-take-token", { name: isolate(own.name) }))) return null;
  /** @type {import("../../../types/api.js").Session} */
  const session = await (own
    ? request("POST", `/api/bots/${own.id}/token`, {})
    : request("POST", "/api/bots", { name }));
  if (!own) setup.ladderBots.push(session.player);
  preferences.set(LAST_BOT, session.player.id);
  return session;
}

/** Refuses a bot that cannot make a first move, and shows why. @param {Stage} stage @param {import("./runner.js").Program} program */
async function tryFirstMove(stage, program) {
  const { board, timeMs, own } = stage.choices;
  const [runner, opponent] = [new Runner(), { name: "" }];
  const seat = { name: own.name, bot: { runner, program } };
  const game = new PracticeGame({ board, timeMs, colour: "red", own: seat, opponent });
  const { signal } = new AbortController();
  try {
    await game.loadBots(signal);
    if (!game.isOver) await game.goOnFrom("", signal);
    if (!game.isOver) await game.playForBot(signal);
  } finally {
    runner.close();
  }
  if (!game.forfeit) return;
  stage.stop();
  await stage.open(game);
  throw new Error(t("workshop-mend-first"));
}

/** @param {Stage} stage @param {OnlineGame} online */
function listGame(stage, online) {
  const { game, colour, opponent, record } = online;
  const [list, item] = [find("#online-games"), items.get(online) ?? element("li", "")];
  const winner = game.result?.winner;
  const decided = winner === colour ? "win" : record.forfeit ? "forfeit" : "loss";
  const ended = game.result ? (winner ? decided : "draw") : "cancelled";
  const change = game.rating_change?.[colour];
  const link = Object.assign(element("a", ""), { href: `/game/${game.id}`, target: "_blank" });
  const name = isolate(opponent?.name ?? "");
  setMessage(link, t("workshop-online-game", { outcome: online.isOver ? ended : "playing", name }));
  item.replaceChildren(link);
  if (change !== undefined) {
    const rating = game.players[colour]?.rating ?? "";
    item.append(element("span", "note", t("workshop-rating", { rating })));
  }
  const stepThrough = () => {
    stage.stop();
    return stage.open(record);
  };
  if (online.isOver) item.append(button(t("workshop-step-through"), stepThrough, "quiet"));
  if (!items.has(online)) list.prepend(item);
  items.set(online, item);
  list.children[GAMES_LISTED]?.remove();
}

/** @param {Stage} stage @param {import("./library.js").Library} library */
export function offerOnline(stage, library) {
  const form = document.querySelector("#go-online");
  if (!(form instanceof HTMLFormElement)) return;
  const challenges = [...document.querySelectorAll("[data-challenge]")];
  const last = setup.ladderBots.find(({ id }) => id === preferences.get(LAST_BOT));
  find("#go-online input", HTMLInputElement).value = last?.name ?? "";

  /** @param {string} text */
  const show = (text) => {
    form.hidden = Boolean(connection);
    find("#while-online").hidden = !connection;
    find("#online-tab").classList.toggle("live", Boolean(connection));
    setMessage(find("#connection"), text);
    enable(find("#go-offline"), connection?.state !== "leaving");
    for (const challenge of challenges) enable(challenge, Boolean(connection?.hasRoom));
  };

  onSubmit("#go-online", async ({ name }) => {
    const { id, code } = library.current;
    const [{ board, timeMs }, program] = [stage.choices, { id, code }];
    library.current.keepVersion();
    await tryFirstMove(stage, program);
    const session = await takeToken(`${name}`);
    if (!session) return;
    const started = new Connection({ session, program, board, timeMs });
    const values = {
      name: isolate(session.player.name),
      board: find("#shape :checked").textContent ?? "",
    };
    const showState = () => show(t("workshop-connection", { ...values, state: started.state }));
    connection = started;
    find("#online-games").replaceChildren();
    started.onGame = (game) => listGame(stage, game);
    started.addEventListener("change", showState);
    showState();
    find("#go-offline").focus();
    started.run().then((problem) => {
      connection = null;
      started.removeEventListener("change", showState);
      show(sentences(t("workshop-connection", { ...values, state: "offline" }), problem));
    });
  });
  onClick(find("#go-offline"), () => connection?.leave());
  for (const challenge of challenges) {
    onClick(challenge, () => connection?.challenge(challenge.getAttribute("data-challenge") ?? ""));
  }
  // fallback: only the tab's own text warns
  addEventListener("beforeunload", (event) => {
    if (connection?.playing.size) event.preventDefault();
  });
}
