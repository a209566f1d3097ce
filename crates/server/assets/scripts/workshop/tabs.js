// The tabs beside the board.

import { find } from "../dom.js";

const tabs = [...document.querySelectorAll("#guide [role=tab]")].map(({ id }) => find(`#${id}`));

/** @param {string} name the id of its panel */
export function showTab(name) {
  for (const tab of tabs) {
    const panel = find(`#${tab.getAttribute("aria-controls")}`);
    panel.hidden = panel.id !== name;
    tab.tabIndex = panel.hidden ? -1 : 0;
    tab.setAttribute("aria-selected", `${!panel.hidden}`);
  }
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => showTab(tab.getAttribute("aria-controls") ?? ""));
  tab.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs[(index + step) % tabs.length];
    next.click();
    next.focus();
  });
});
showTab("steps");
