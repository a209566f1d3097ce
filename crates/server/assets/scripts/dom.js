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

/**
 * As `setText`, but each isolated name gets an element, so that the styles can shorten it.
 * @param {Element} element @param {string} text
 */
export function setMessage(element, text) {
  const pieces = text.split(/[\u2068\u2069]/);
  if (element.textContent === pieces.join("")) return;
  const name = (/** @type {string} */ textContent) =>
    Object.assign(document.createElement("bdi"), { textContent, className: "short" });
  element.replaceChildren(...pieces.map((piece, index) => (index % 2 ? name(piece) : piece)));
}

/** What was thrown, as text. @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * Shows a message, by default for long enough to be read.
 * @param {unknown} message @param {number} [ms]
 * @returns {() => void} hides it early, unless another has replaced it
 */
export function toast(message, ms) {
  const text = new Text(messageOf(message));
  const hide = () => text.remove();
  find("#toast").replaceChildren(text);
  setTimeout(hide, ms ?? 4000 + 50 * text.length);
  return hide;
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
 * Calls `submit` in place of sending a form.
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, FormDataEntryValue>, button: string) => void} submit
 */
export function interceptForm(form, submit) {
  // Older Safari does not say which button was pressed. The Enter key clicks the first one too.
  let pressed = "";
  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      pressed = button.value;
    });
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(form)), pressed);
  });
}

/**
 * Handles a form without leaving the page, and shows the outcome in its `<output>`.
 * @param {string} selector
 * @param {(fields: Record<string, FormDataEntryValue>, button: string) => Promise<string | void>} submit
 */
export function onSubmit(selector, submit) {
  const form = document.querySelector(selector);
  if (!(form instanceof HTMLFormElement)) return;
  const output = find(`${selector} output`);
  let isBusy = false;
  interceptForm(form, async (fields, button) => {
    if (isBusy) return;
    isBusy = true;
    output.replaceChildren();
    try {
      output.textContent = (await submit(fields, button)) ?? "";
      output.className = "";
    } catch (error) {
      output.textContent = messageOf(error);
      output.className = "problem";
    }
    isBusy = false;
  });
}
