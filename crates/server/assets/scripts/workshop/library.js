// The visitor's bots: which one is open, and making, renaming and deleting them.

import { find, preferences, setText, toast } from "../dom.js";
import { onClick, setOptions } from "../elements.js";
import { isolate, t } from "../messages.js";
import { myId } from "../player.js";
import { call } from "./calls.js";
import { readDrafts } from "./drafts.js";
import { download, readCode } from "./files.js";
import { SavedBot } from "./saved-bot.js";
import { setup } from "./setup.js";

const MOST_NAME_CHARACTERS = 32;

/** A name that the server takes, from whatever was typed. It may be empty. @param {string} typed */
function tidy(typed, most = MOST_NAME_CHARACTERS) {
  const words = typed.normalize().match(/[^\s\p{C}]+/gu) ?? [];
  const name = [...words.join(" ")].slice(0, most).join("").trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : "";
}

/** It fires `change` when a bot does, or the list, or which one is open. */
export class Library extends EventTarget {
  /** @type {SavedBot[]} */
  bots = [];
  /** @type {SavedBot} */
  current;
  #select = find("#bot", HTMLSelectElement);

  constructor() {
    super();
    for (const stored of setup.bots) this.#add(new SavedBot(stored));
    const drafts = readDrafts().map((draft) => {
      const bot =
        this.#find(draft.id) ?? this.#add(SavedBot.create(draft.name, draft.code, draft.id));
      return { bot, draft };
    });
    this.current = this.#find(preferences.get("bot") ?? "") ?? this.bots[0] ?? this.#addStarter();
    for (const { bot, draft } of drafts) bot.recover(draft);
    this.#listen();
    this.#changed();
  }

  /** Makes a bot, and opens it. @param {string} name @param {string} code */
  create(name, code) {
    // A starter that nobody has touched makes way.
    const others = this.bots.filter((bot) => bot.state !== "new");
    if (others.length >= setup.mostBots) {
      throw new Error(t("error-too-many-workshop-bots", { most: setup.mostBots }));
    }
    this.bots = others;
    const bot = this.#add(SavedBot.create(this.#freeName(name), code));
    this.#open(bot);
    bot.save();
  }

  /** @param {string} id */
  #find(id) {
    return this.bots.find((bot) => bot.id === id);
  }

  /** @param {SavedBot} bot */
  #add(bot) {
    this.bots.push(bot);
    bot.addEventListener("change", () => this.#changed());
    return bot;
  }

  #addStarter() {
    return this.#add(SavedBot.create(t("workshop-first-name"), setup.starter));
  }

  /** @param {SavedBot} bot */
  #open(bot) {
    this.current = bot;
    preferences.set("bot", bot.id);
    this.#changed();
  }

  /** @param {SavedBot} gone */
  #remove(gone) {
    this.bots = this.bots.filter((bot) => bot !== gone);
    this.#open(gone === this.current ? (this.bots[0] ?? this.#addStarter()) : this.current);
  }

  /** @param {string} wanted */
  #freeName(wanted) {
    const first = tidy(wanted) || t("workshop-first-name");
    const stem = tidy(first, MOST_NAME_CHARACTERS - 4);
    let name = first;
    for (let copy = 2; this.bots.some((bot) => bot.name === name); copy++) name = `${stem} ${copy}`;
    return name;
  }

  #changed() {
    setOptions(this.#select, this.bots);
    this.#select.value = this.current.id;
    const { state, refusal, hasDraft } = this.current;
    const key = state === "waiting" && !hasDraft ? "at_risk" : state;
    setText(find("#saving"), t("workshop-saving", { state: key, refusal }));
    find("#saving").className = ["waiting", "refused"].includes(state) ? "problem" : "";
    this.dispatchEvent(new Event("change"));
  }

  /** Takes up what other tabs and computers have done. */
  async #catchUp() {
    if (!myId() || document.hidden) return;
    const known = this.bots.filter((bot) => bot.state === "saved");
    const knownIds = this.bots.map(({ id }) => id);
    /** @type {import("./saved-bot.js").Stored[]} */
    const list = await call("GET", "bots");
    for (const stored of list) {
      if (!this.#find(stored.id) && !knownIds.includes(stored.id)) this.#add(new SavedBot(stored));
      this.#find(stored.id)?.catchUp(stored);
    }
    for (const bot of known) {
      if (bot.state === "saved" && !list.some(({ id }) => id === bot.id)) this.#remove(bot);
    }
    this.#changed();
  }

  #listen() {
    const picker = find("#file", HTMLInputElement);
    this.#select.addEventListener("change", () =>
      this.#open(this.#find(this.#select.value) ?? this.current),
    );
    onClick(find("#new"), () => {
      if (this.current.state === "new") this.current.save();
      this.create(t("workshop-first-name"), setup.starter);
    });
    onClick(find("#rename"), () => {
      const bot = this.current;
      const name = tidy(prompt(t("workshop-rename-prompt"), bot.name) ?? "");
      if (name && name !== bot.name) bot.edit({ name: this.#freeName(name) });
    });
    onClick(find("#delete"), async () => {
      const bot = this.current;
      if (!confirm(t("workshop-delete-confirm", { name: isolate(bot.name) }))) return;
      await bot.delete();
      this.#remove(bot);
    });
    onClick(find("#download"), () => download(this.current.name, this.current.code));
    onClick(find("#upload"), () => picker.click());
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      try {
        if (file) this.create(file.name.replace(/(\.py|\.txt)+$/i, ""), await readCode(file));
      } catch (error) {
        toast(error);
      }
      picker.value = "";
    });

    // With no network, the next save meets the other changes instead.
    const catchUp = () => this.#catchUp().catch(() => {});
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    // fallback: only the line under the editor warns
    addEventListener("beforeunload", (event) => {
      const isAtRisk = (/** @type {SavedBot} */ { state, hasDraft }) =>
        !["new", "saved"].includes(state) && !hasDraft;
      if (this.bots.some(isAtRisk)) event.preventDefault();
    });
  }
}
