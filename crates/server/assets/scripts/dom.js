/**
 * An element that the page's template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_type] only tells the type checker what to expect
 * @returns {T}
 */
export function find(selector, _type) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** Leaves equal text alone, so that screen readers do not repeat it. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let toastTimer = 0;

/** Shows a message for a few seconds. @param {unknown} message */
export function toast(message) {
  const element = find("#toast");
  element.textContent = message instanceof Error ? message.message : `${message}`;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 5000);
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Choices that this browser remembers. Where storage is blocked, they last as long as the page. */
export const preferences = {
  /** @type {Map<string, string>} */
  session: new Map(),

  /** @param {string} name */
  get(name) {
    try {
      return this.session.get(name) ?? localStorage.getItem(name);
    } catch {
      return null;
    }
  },

  /** @param {string} name @param {string} value */
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch {
      this.session.set(name, value);
    }
  },
};

/**
 * Handles a form without leaving the page, and shows the outcome in its `<output>`.
 * @param {string} selector
 * @param {(fields: Record<string, FormDataEntryValue>, button: string) => Promise<string | undefined>} submit
 */
export function onSubmit(selector, submit) {
  const form = document.querySelector(selector);
  if (!(form instanceof HTMLFormElement)) return;
  const output = find(`${selector} output`);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    output.replaceChildren();
    try {
      const fields = Object.fromEntries(new FormData(form));
      output.textContent =
        (await submit(fields, event.submitter?.getAttribute("value") ?? "")) ?? "";
      output.className = "";
    } catch (error) {
      output.textContent = error instanceof Error ? error.message : `${error}`;
      output.className = "problem";
    }
    form.ariaBusy = "false";
  });
}
