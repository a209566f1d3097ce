// What the next game is played with: its opponent, board, colour and time.

import { modalDialog } from "../dialog.js";
import { find, preferences, toast } from "../dom.js";
import { onClick, setOptions } from "../elements.js";
import { Runner } from "./runner.js";
import { versionList } from "./versions.js";

/** @typedef {{ id: string, name: string, code: string }} Bot */

const [opponent, shape, colour, time, starts] = [
  "opponent",
  "shape",
  "colour",
  "time",
  "starts",
].map((id) => find(`#${id}`, HTMLSelectElement));

/** @param {HTMLSelectElement} select @param {string | null} value */
function chooseIfOffered(select, value) {
  if ([...select.options].some((option) => option.value === value)) select.value = value ?? "";
}

export class Choices {
  #library;
  /** The earlier version that was last picked as an opponent. @type {Bot[]} */
  #versions = [];
  #runners = { own: new Runner(), opponent: new Runner() };

  /** @param {import("./library.js").Library} library */
  constructor(library) {
    this.#library = library;
    const showVersions = versionList(library, (version) => {
      this.#versions = [version];
      this.#listOpponents();
      this.chooseOpponent(version.id);
      find("#run").click();
    });
    library.addEventListener("change", () => this.#listOpponents());
    this.#listOpponents();

    for (const select of [opponent, shape, colour, time, starts]) {
      const key = `workshop.${select.id}`;
      chooseIfOffered(select, preferences.get(key));
      select.addEventListener("change", () => {
        if (select.value !== "versions") return preferences.set(key, select.value);
        select.selectedIndex = 0;
        chooseIfOffered(select, preferences.get(key));
        showVersions().catch(toast);
      });
    }
    const options = modalDialog("#options", () => {});
    onClick(find("#show-options"), options.open);
    onClick(find("#options .close"), options.close);
  }

  get board() {
    return shape.value;
  }

  get timeMs() {
    return 1000 * Number(time.value);
  }

  /** @returns {import("../api.js").Colour} */
  get colour() {
    return colour.value === "red" ? "red" : "yellow";
  }

  get usesOpenings() {
    return starts.value === "openings";
  }

  /** The open bot, with its code as it is now. @returns {import("./practice.js").Seat} */
  get own() {
    const { id, name, code } = this.#library.current;
    return { name, bot: { runner: this.#runners.own, program: { id, code } } };
  }

  /** @returns {import("./practice.js").Seat} */
  get opponent() {
    const { value, text: name } = opponent.selectedOptions[0];
    const bot = this.#bots.find(({ id }) => id === value);
    if (!bot) return value === "person" ? { name, isVisitor: true } : { name, level: value };
    return {
      name,
      bot: { runner: this.#runners.opponent, program: { id: bot.id, code: bot.code } },
    };
  }

  /** @param {string} value a level, or a bot's id */
  chooseOpponent(value) {
    opponent.value = value;
    preferences.set(`workshop.${opponent.id}`, value);
  }

  /** @returns {Bot[]} */
  get #bots() {
    return [...this.#library.bots, ...this.#versions];
  }

  #listOpponents() {
    const chosen = opponent.value;
    setOptions(find("#own-opponents"), this.#bots);
    if (opponent.value !== chosen) chooseIfOffered(opponent, chosen);
  }
}
