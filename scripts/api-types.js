// Checks that a server's OpenAPI document is valid, and derives the scripts' types from it.
// With --check, it fails if the committed types are out of date, instead of writing them, and it
// also generates a Python client.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { compile } from "json-schema-to-typescript";
import { Server } from "../e2e/support/server.js";

const TYPES = new URL("../crates/server/types/api.d.ts", import.meta.url);

const isCheck = process.argv.includes("--check");

const server = await new Server().start();
const document = await fetch(`${server.url}/api/openapi.json`)
  .then((response) => response.json())
  .finally(() => server.remove());

const validator = new Validator();
const { valid, errors } = await validator.validate(structuredClone(document));
if (!valid) throw new Error(`The OpenAPI document is invalid: ${JSON.stringify(errors, null, 1)}`);
// This throws on a reference that leads nowhere.
validator.resolveRefs();

// A valid document can still hold schemas that a client generator leaves out, with a warning.
if (isCheck) {
  const folder = mkdtempSync(join(tmpdir(), "fourline-client-"));
  const [input, output] = [join(folder, "openapi.json"), join(folder, "client")];
  writeFileSync(input, JSON.stringify(document));
  const options = ["--path", input, "--output-path", output, "--fail-on-warning"];
  try {
    execFileSync("openapi-python-client", ["generate", ...options], { stdio: "inherit" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const schemas = JSON.stringify(document.components.schemas);
const $defs = JSON.parse(schemas.replaceAll("#/components/schemas/", "#/$defs/"));
const types = await compile({ type: "object", $defs }, "Document", {
  additionalProperties: false,
  bannerComment: "// Derived from /api/openapi.json by `node scripts/api-types.js`. Do not edit.",
  unreachableDefinitions: true,
  style: { printWidth: 100 },
}).then((text) => text.replace(/^ \* This interface was referenced.*\n.*\n/gm, ""));
const tidied = types
  .replaceAll(/^\/\*\*\n \*\/\n/gm, "")
  .replaceAll(" *\n */", " */")
  .replace("export interface Document {}\n", "");

if (!isCheck) {
  writeFileSync(TYPES, tidied);
} else if (readFileSync(TYPES, "utf8") !== tidied) {
  throw new Error("The scripts' types are out of date. Run: node scripts/api-types.js");
}
