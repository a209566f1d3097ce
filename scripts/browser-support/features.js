// Looks up features in MDN's compatibility data. A feature is named by its path there, such as
// `css.selectors.has`.

import { createRequire } from "node:module";

/**
 * @typedef {import("@mdn/browser-compat-data").Identifier} Entry
 * @typedef {import("@mdn/browser-compat-data").SimpleSupportStatement} Support
 * @typedef {object} Use a place in a file that needs a feature
 * @property {string} feature
 * @property {number} line
 * @property {number} [startLine] where its declaration, rule or tag starts, if that is earlier
 * @property {string[]} [prefixes] vendor prefixes under which the same rule also asks for it
 */

/** @type {Entry} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that the site supports. */
export const BROWSERS = /** @type {const} */ ([
  { id: "safari_ios", name: "iOS Safari", oldest: 15 },
  { id: "chrome", name: "Chrome", oldest: 100 },
  { id: "chrome_android", name: "Chrome for Android", oldest: 100 },
  { id: "firefox", name: "Firefox", oldest: 115 },
]);

/** Features that the data lists as missing or partial, but that need no fallback anywhere. */
const HARMLESS = [
  // These mean nothing on a phone.
  /^css\.properties\.(cursor|forced-color-adjust|resize)(\.|$)/,
  /^html\.elements\.link\.rel\.icon$/,
  // These mean nothing on a desktop.
  /^html\.elements\.meta\.name\.(theme-color|viewport)$/,
  // A list of fonts is its own fallback.
  /^css\.properties\.font-family\./,
  // An outline has square corners before iOS 16.4.
  /^css\.properties\.outline$/,
  // A volume may jump instead of fading.
  /^api\.AudioParam\.\w+RampToValueAtTime$/,
  // It is wrong only while several keys are held down.
  /^api\.KeyboardEvent\.repeat$/,
];

/** @param {string} feature @returns {Entry | undefined} */
function entryOf(feature) {
  let entry = data;
  for (const key of feature.split(".")) {
    if (!Object.hasOwn(entry, key)) return undefined;
    entry = entry[key];
  }
  return entry;
}

/** The first of these that the data knows, as a list of one or none. @param {string[]} features */
export function firstKnown(...features) {
  return features.filter((feature) => entryOf(feature)?.__compat).slice(0, 1);
}

/** Reads "15.4" and "≤37". Anything else has not been released. @param {unknown} version */
function versionNumber(version) {
  return Number.parseFloat(`${version}`.replace("≤", "")) || Number.POSITIVE_INFINITY;
}

/**
 * The version since which a browser has had a feature without a break. Partial support does not
 * count: iOS 15.0 has `event.submitter`, for example, but leaves it empty for a `<button>`.
 * @param {Support[]} history @param {string[]} prefixes
 */
function firstVersion(history, prefixes) {
  const usable = history.filter(
    (support) =>
      !(support.flags || support.partial_implementation || support.alternative_name) &&
      !support.version_removed &&
      (!support.prefix || prefixes.includes(support.prefix)),
  );
  return Math.min(...usable.map((support) => versionNumber(support.version_added)));
}

/**
 * Describes each supported browser that lacks a feature, such as "Chrome before 105".
 * @param {Use} use
 */
export function browsersWithout({ feature, prefixes = [] }) {
  if (HARMLESS.some((pattern) => pattern.test(feature))) return [];
  const support = entryOf(feature)?.__compat?.support;
  if (!support) throw new Error(`The compatibility data has no ${feature}`);
  return BROWSERS.flatMap(({ id, name, oldest }) => {
    const first = firstVersion([support[id] ?? []].flat(), prefixes);
    if (first <= oldest) return [];
    return Number.isFinite(first) ? `${name} before ${first}` : `every ${name}`;
  });
}
