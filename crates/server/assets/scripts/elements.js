// Making elements, and tying controls to actions.

import { toast } from "./dom.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Shows a failure as a toast. @param {Element} control @param {() => unknown} act */
export function onClick(control, act) {
  control.addEventListener("click", async () => {
    if (control.getAttribute("aria-disabled") === "true") return;
    try {
      await act();
    } catch (error) {
      toast(error);
    }
  });
}

/** @param {string} label @param {() => unknown} act */
export function button(label, act, className = "") {
  const made = Object.assign(element("button", className, label), { type: "button" });
  onClick(made, act);
  return made;
}

/** Unlike `disabled`, it leaves the focus where it is. @param {Element} control @param {boolean} isEnabled */
export const enable = (control, isEnabled) =>
  control.setAttribute("aria-disabled", `${!isEnabled}`);

/** Scrolls only `panel`, so that the page stays still. @param {HTMLElement} panel @param {Element} child @param {number} [covered] pixels at its top */
export function scrollWithin(panel, child, covered = 0) {
  const [outer, inner] = [panel.getBoundingClientRect(), child.getBoundingClientRect()];
  const least = Math.min(inner.top - outer.top - covered, Math.max(0, inner.bottom - outer.bottom));
  panel.scrollTop += least;
}

/** Leaves a list alone that has not changed, as it may be open. @param {Element} list @param {{ id: string, name: string }[]} items */
export function setOptions(list, items) {
  const now = [...list.querySelectorAll("option")].map(({ value, text }) => [value, text]);
  const wanted = items.map(({ id, name }) => [id, name]);
  if (JSON.stringify(now) === JSON.stringify(wanted)) return;
  list.replaceChildren(...items.map(({ id, name }) => new Option(name, id)));
}
