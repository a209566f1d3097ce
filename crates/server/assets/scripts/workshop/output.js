// What the bots printed, turn by turn, with any error and the gamestate of the chosen turn.

import { find, setMessage, setText } from "../dom.js";
import { button, element, scrollWithin } from "../elements.js";
import { t } from "../messages.js";
import { argumentsText } from "./literals.js";
import { showTab } from "./tabs.js";
import { faultAdvice, turnHeading } from "./words.js";

/** @typedef {import("./practice.js").PracticeGame} PracticeGame @typedef {import("./practice.js").Turn} Turn */

const [panel, list] = [find("#output"), find("#turns")];

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are a terminal's colour codes
const withoutColours = (/** @type {string} */ text) => text.replace(/\x1b\[[0-9;]*m/g, "");

/** @param {PracticeGame} game @param {Turn} turn @param {() => void} choose */
function row(game, turn, choose) {
  const chooser = button("", choose, "quiet");
  setMessage(chooser.appendChild(element("span", "")), turnHeading(game, turn));
  const heading = element("div", "", chooser);
  const showGamestate = () => {
    choose();
    showTab("reference");
  };
  if (turn.given) heading.append(button(t("workshop-gamestate"), showGamestate, "quiet given"));
  const item = element("li", "", heading);
  if (turn.log) item.append(element("pre", "", withoutColours(turn.log)));
  if (turn.fault) {
    const { traceback, cause, detail } = turn.fault;
    const fault = element("div", "fault", element("p", "", faultAdvice(game, turn.fault)));
    const said = traceback || (cause === "no_function" && detail);
    if (said) fault.append(element("pre", "", said));
    item.append(fault);
  }
  return item;
}

export function clearOutput() {
  list.replaceChildren();
}

/**
 * Adds the turns that are new, so that the focus stays where it is.
 * @param {PracticeGame} game @param {Turn[]} turns @param {Turn | undefined} current
 * @param {(turn: Turn) => void} choose
 */
export function showOutput(game, turns, current, choose) {
  for (const turn of turns.slice(list.children.length)) {
    list.append(row(game, turn, () => choose(turn)));
  }
  find("#output > .note").hidden = turns.length > 0;
  [...list.children].forEach((item, index) => {
    const isCurrent = turns[index] === current;
    if (isCurrent && item.getAttribute("aria-current") !== "true") {
      scrollWithin(panel, item.querySelector(".fault") ?? item);
    }
    item.setAttribute("aria-current", `${isCurrent}`);
  });

  find("#arguments").hidden = !current?.given;
  setText(find("#arguments"), current?.given ? argumentsText(current.given, game.width) : "");
  setText(
    find("#given"),
    current?.given ? t("workshop-given", { number: current.ply + 1 }) : t("workshop-given-nothing"),
  );
}
