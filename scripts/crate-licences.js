// Prints the licences of the crates that are compiled into the binary and the wheel, on this system.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const LICENCE_FILE = /^((un)?licen[cs]e|copying|copyright|notice)(?!.*\.rs$)/i;

const cargo = (line) =>
  execFileSync("cargo", [...line.split(" "), "--locked"], { encoding: "utf8", maxBuffer: 2 ** 26 });

/** Subfolders count, as some crates hold code by others. */
function licenceTexts(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8").trim());
}

const tree = cargo("tree -p fourline -p fourline-python --edges normal --prefix none");
const compiled = new Set(tree.match(/^\S+ v\S+/gm));
const crates = JSON.parse(cargo("metadata --format-version 1")).packages.filter(
  ({ name, version, source }) => source && compiled.has(`${name} v${version}`),
);

console.log(`Fourline is built with these crates, unchanged, and with Rust's standard library (MIT OR Apache-2.0).
The source of each is at https://crates.io/crates/NAME/VERSION.
A crate that comes with no text of its licence has the terms in LICENSE-MIT, with its own authors.
`);

const cratesByText = new Map();
for (const { name, version, license, authors, manifest_path } of crates) {
  console.log(`${name} ${version}: ${[license, ...authors].join(", ")}`);
  const texts = new Set(licenceTexts(dirname(manifest_path)));
  if (texts.size === 0 && !/^(Apache-2.0( OR |\/))?MIT(( OR |\/)Apache-2.0)?$/.test(license)) {
    throw new Error(`${name} has no text of its licence, ${license}.`);
  }
  for (const text of texts) {
    cratesByText.set(text, [...(cratesByText.get(text) ?? []), `${name} ${version}`]);
  }
}
for (const [text, names] of cratesByText) console.log(`\n==== ${names.join(", ")}\n\n${text}`);
