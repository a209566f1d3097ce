// Words from the Fluent catalogue. The server compiles the messages that scripts name, in the
// page's language, into a script that runs before this one.

/**
 * @typedef {string | { argument: string, variants?: Record<string, Part[]>, default?: string }} Part
 * @typedef {Record<string, string | number>} Arguments
 */

/** @type {Record<string, Part[]>} */
const MESSAGES = /** @type {any} */ (globalThis).MESSAGES;
const LANGUAGE = document.documentElement.lang;
// Some browsers give tags, such as "en-US@posix", that `Intl` refuses.
const REGIONAL = new RegExp(`^${LANGUAGE}(-[A-Z]{2}|-\\d{3})?$`);
/** For dates and numbers: the page's language in the browser's regional form, such as "de-CH". */
export const LOCALE = navigator.languages.find((tag) => REGIONAL.test(tag)) ?? LANGUAGE;
const NUMBERS = new Intl.NumberFormat(LOCALE, { useGrouping: false });
const PLURALS = new Intl.PluralRules(LANGUAGE);

/** @param {number} number */
export const numberText = (number) => NUMBERS.format(number);

/** @param {Part[]} parts @param {Arguments} values @returns {string} */
function format(parts, values) {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = values[part.argument];
    if (value === undefined) console.error(`Missing argument: ${part.argument}`);
    if (!part.variants) return typeof value === "number" ? numberText(value) : value;
    const plural = typeof value === "number" ? PLURALS.select(value) : "";
    const { variants } = part;
    // A value such as "constructor" finds something, but no list of parts.
    const found = [value, plural, part.default ?? ""].map((key) => variants[key]);
    return format(found.find(Array.isArray) ?? [], values);
  });
  return texts.join("");
}

/**
 * A message's text. Its id must be written out in quotes, as that is how the server finds it.
 * @param {string} id @param {Arguments} [values]
 */
export function t(id, values = {}) {
  if (!MESSAGES[id]) console.error(`Missing message: ${id}`);
  return format(MESSAGES[id] ?? [id], values);
}

/** Puts whole sentences together, leaving out those that do not apply. @param {...(string | false | null)} texts */
export const sentences = (...texts) => texts.filter(Boolean).join(t("site-between-sentences"));

/**
 * `Intl.ListFormat` would put nothing between Chinese items, so that 1 and 2 would read as 12.
 * @param {string[]} items
 */
export const listOf = (items) => items.join(t("site-between-items"));

/** Marks a name, so that whatever its script, it cannot turn the text around it. @param {string} name */
export const isolate = (name) => `\u2068${name}\u2069`;

/** @param {string} colour */
export const colourName = (colour) => t("colour-name", { colour });
