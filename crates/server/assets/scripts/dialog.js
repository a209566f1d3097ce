import { find } from "./dom.js";

/**
 * A modal `<dialog>`. Before iOS 15.4 that is an unknown element, and the styles show it by its
 * `open` attribute.
 * @param {string} selector @param {() => void} onClose
 */
export function modalDialog(selector, onClose) {
  /** @type {HTMLElement & { showModal?: () => void, close?: () => void }} */
  const element = find(selector);
  const isOpen = () => element.hasAttribute("open");
  element.setAttribute("role", "dialog");
  element.addEventListener("close", onClose);

  return {
    isOpen,
    open() {
      element.showModal?.();
      element.setAttribute("open", "");
      element.querySelector("button")?.focus();
    },
    close() {
      if (element.close) return element.close();
      element.removeAttribute("open");
      onClose();
    },
  };
}
