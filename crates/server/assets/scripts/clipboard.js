import { setText, toast } from "./dom.js";
import { t } from "./messages.js";

/** Over plain HTTP there is no clipboard object, but the old command still works. @param {HTMLElement} button @param {string} text */
function copyBySelecting(button, text) {
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
  });
  // With the class "unseen", Chrome would copy no indentation, and from an <input> nothing at all.
  field.style.cssText = "position: fixed; opacity: 0";
  button.after(field);
  field.focus();
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

/** Makes a button copy some text, and say that it has. @param {HTMLElement} button @param {() => string} text */
export function copyOnClick(button, text) {
  const label = button.textContent ?? "";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      if (!copyBySelecting(button, text())) return toast(t("clipboard-failed"));
    }
    setText(button, t("clipboard-copied"));
    setTimeout(() => setText(button, label), 2000);
  });
}
