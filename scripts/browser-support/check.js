// Fails if the site uses a feature that a supported browser lacks, and has no fallback for it.
//
//     node scripts/browser-support/check.js [FOLDER...]

import { readdirSync, readFileSync } from "node:fs";
import { extname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { cssUses } from "./css.js";
import { BROWSERS } from "./features.js";
import { htmlUses } from "./html.js";
import { javascriptUses } from "./javascript.js";
import { problemsIn } from "./problems.js";

const SITE_FOLDERS = ["assets", "templates"].map((name) =>
  fileURLToPath(new URL(`../../crates/server/${name}`, import.meta.url)),
);

const folders = process.argv.length > 2 ? process.argv.slice(2) : SITE_FOLDERS;
const paths = folders
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => resolve(folder, name)),
  )
  .filter((path) => [".css", ".html", ".js"].includes(extname(path)))
  .sort();
const scripts = javascriptUses(paths.filter((path) => path.endsWith(".js")));

/** @param {string} path @returns {string[]} */
function report(path) {
  const [name, text] = [relative(".", path), readFileSync(path, "utf8")];
  try {
    const uses = scripts.get(path) ?? (path.endsWith(".css") ? cssUses(text) : htmlUses(text));
    return problemsIn(text, uses).map(({ line, message }) => `${name}:${line}: ${message}`);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`${name}: cannot be parsed at ${error.message}`];
  }
}

const problems = new Set(paths.flatMap(report));
const browsers = BROWSERS.map(({ name, oldest }) => `${name} ${oldest}`).join(", ");
if (problems.size > 0) {
  console.error([...problems].join("\n"));
  console.error(`
The site supports ${browsers}.
Use an older feature, test for the new one with @supports, or put a comment on its line or the one
before that reads "fallback: <what happens without it>".`);
  process.exitCode = 1;
} else {
  console.log(`${paths.length} files need nothing newer than ${browsers}.`);
}
