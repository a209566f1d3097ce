// What the organiser of an event for bots has besides: adding bots, their code, and running them.

import { request } from "../../api.js";
import { find, setText } from "../../dom.js";
import { button, element, enable, onClick } from "../../elements.js";
import { takesEntrants } from "../../live-event.js";
import { isolate, t } from "../../messages.js";
import { download, readCode } from "../../workshop/files.js";
import { standingOf } from "../words.js";
import { BotHost } from "./bot-host.js";
import { faultElement, forfeitList } from "./forfeits.js";
import { loadFault } from "./load-check.js";

/** @typedef {import("../../live-event.js").LiveEvent} LiveEvent */

const MOST_NAME_CHARACTERS = 32;

/**
 * Reads and checks a file, and says in `report` what came of it.
 * @param {LiveEvent} live @param {File} file @param {Element} report
 * @param {(source: string) => import("../../../../types/api.js").EventAction} action
 */
async function takeFile(live, file, report, action) {
  const name = isolate(file.name);
  const line = report.appendChild(element("p", "", t("event-checking-file", { name })));
  try {
    const source = await readCode(file);
    const fault = await loadFault(live.event, source);
    if (fault) {
      line.after(faultElement(live.event, fault));
      throw new Error(t("event-does-not-load"));
    }
    await live.act(action(source));
    setText(line, t("event-file-taken", { name }));
  } catch (error) {
    line.className = "problem";
    setText(line, t("event-file-refused", { name, reason: Object(error).message }));
  }
}

/**
 * Two pupils' files may have the same name, so replacing a bot's code is asked about first.
 * @param {import("../../live-event.js").SiteEvent} event @param {string} name @param {string} source
 * @returns {import("../../../../types/api.js").EventAction}
 */
function addition({ standings }, name, source) {
  const isSame = (/** @type {string} */ other) =>
    other.localeCompare(name, "en", { sensitivity: "accent" }) === 0;
  const same = standings.find((standing) => standing.kind === "handed_in" && isSame(standing.name));
  if (!same) return { type: "add_source", name, source };
  if (!confirm(t("event-confirm-replace", { name: isolate(same.name) })))
    throw new Error(t("event-rename-file"));
  return { type: "replace_source", player: same.player, source };
}

/** @param {LiveEvent} live */
function offerFiles(live) {
  const [input, card] = [find("#files", HTMLInputElement), find("#add-bots")];
  let queue = Promise.resolve();

  function add(/** @type {FileList | null | undefined} */ files) {
    for (const file of files ?? []) {
      const name = [...file.name.replace(/\.\w+$/, "")].slice(0, MOST_NAME_CHARACTERS).join("");
      queue = queue.then(() =>
        takeFile(live, file, find("#added"), (source) => addition(live.event, name, source)),
      );
    }
  }

  onClick(find("#choose-files"), () => input.click());
  input.addEventListener("change", () => {
    add(input.files);
    input.value = "";
  });
  // A file that missed the card would replace the page, and stop the bots.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (card.hidden) return;
    card.scrollIntoView({ block: "nearest" });
    add(event.dataTransfer.files);
  });
}

/** @param {LiveEvent} live */
function offerHouseBots(live) {
  for (const control of find("#add-bots").querySelectorAll("button")) {
    const { houseBot: bot, player = "" } = control.dataset;
    if (!bot) continue;
    onClick(control, () => live.act({ type: "add_house_bot", bot }));
    live.watch((event) => enable(control, !standingOf(event, player)));
  }
}

/** The part of an entrant's dialog that is about its code. @param {LiveEvent} live @param {import("../../live-event.js").Standing} standing */
function codeTools(live, { player, name }) {
  const report = element("div", "");
  report.setAttribute("role", "status");
  const input = Object.assign(element("input", ""), {
    type: "file",
    accept: ".py,.txt",
    hidden: true,
  });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    report.replaceChildren();
    if (file)
      await takeFile(live, file, report, (source) => ({ type: "replace_source", player, source }));
    input.value = "";
  });
  const save = async () =>
    download(name, (await request("GET", `${live.path}/bots/${player}`)).source);
  const buttons = [
    button(t("event-download-bot"), save),
    button(t("event-replace-code"), () => input.click()),
  ];
  return [element("div", "row", ...buttons, input), report, forfeitList(live, player)];
}

/** @param {LiveEvent} live */
export function organiseBots(live) {
  offerFiles(live);
  offerHouseBots(live);
  find("#entrant").addEventListener("entrant", (event) => {
    const standing = /** @type {CustomEvent} */ (event).detail;
    find("#entrant-bot").replaceChildren(
      ...(standing.kind === "handed_in" ? codeTools(live, standing) : []),
    );
  });
  const host = new BotHost(live, draw);
  function draw() {
    const { status } = live.event;
    find("#add-bots").hidden = !takesEntrants(live.event);
    find("#runner").hidden = status === "finished";
    setText(find("#runner"), host.problem || t("event-runner", { state: host.state }));
    find("#run-here").hidden = host.isWilling || status === "finished";
  }
  onClick(find("#run-here"), () => host.volunteer());
  live.watch(draw);
}
