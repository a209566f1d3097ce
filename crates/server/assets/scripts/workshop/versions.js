// The list of a bot's earlier versions.

import { modalDialog } from "../dialog.js";
import { find, toast } from "../dom.js";
import { button, element, onClick } from "../elements.js";
import { LOCALE, t } from "../messages.js";
import { call } from "./calls.js";

/** @typedef {import("../../../types/api.js").WorkshopVersion} Version */

const WHEN = new Intl.DateTimeFormat(LOCALE, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** How many lines a version changed, and the first of them. @param {string} before @param {string} after */
function changes(before, after) {
  const linesOf = (/** @type {string} */ code) => new Set(code.match(/\S.*/g));
  const [old, now] = [linesOf(before), linesOf(after)];
  const added = [...now].filter((line) => !old.has(line));
  const removed = [...old].filter((line) => !now.has(line));
  const counts = t("workshop-version-changes", { added: added.length, removed: removed.length });
  const first = added.slice(0, 1).map((line) => element("code", "", line.slice(0, 60)));
  return element("div", "note", counts, " ", ...first);
}

/**
 * @param {import("./library.js").Library} library
 * @param {(opponent: { id: string, name: string, code: string }) => void} playAgainst
 * @returns {() => Promise<void>} shows the list
 */
export function versionList(library, playAgainst) {
  const [dialog, list] = [modalDialog("#versions", () => {}), find("#versions ol")];

  /** @param {import("./saved-bot.js").SavedBot} bot @param {Version} version @param {Version} [before] */
  function item(bot, { number, code, saved_at }, before) {
    const name = t("workshop-version", { number });
    /** @param {string} label @param {() => void} act */
    const action = (label, act) =>
      button(label, () => {
        dialog.close();
        act();
      });
    const restore = () => {
      bot.keepVersion();
      bot.edit({ code });
      toast(t("workshop-restored", { number }));
    };
    const summary = element("summary", "", name, element("time", "note", WHEN.format(saved_at)));
    if (before) summary.append(changes(before.code, code));
    const preview = Object.assign(element("pre", "", code), { tabIndex: 0 });
    const actions = [
      action(t("workshop-play-against"), () =>
        playAgainst({ id: `${bot.id}.${number}`, name, code }),
      ),
      action(t("workshop-restore"), restore),
      action(t("workshop-copy-version"), () => library.create(bot.name, code)),
    ];
    return element(
      "li",
      "",
      element("details", "", summary, preview),
      element("div", "row", ...actions),
    );
  }

  async function show() {
    const bot = library.current;
    await bot.settle();
    /** @type {Version[]} */
    const versions = bot.revision > 0 ? await call("GET", `bots/${bot.id}/versions`) : [];
    list.replaceChildren(
      ...versions.map((version, index) => item(bot, version, versions[index + 1])),
    );
    if (versions.length === 0) list.append(element("li", "", t("workshop-no-versions")));
    if (!dialog.isOpen()) dialog.open();
  }

  onClick(find("#versions .close"), dialog.close);
  onClick(find("#show-versions"), show);
  return show;
}
