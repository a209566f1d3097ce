import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("check.js", import.meta.url));

/** Runs the check on a folder that holds these files. */
function check(files) {
  const folder = mkdtempSync(join(tmpdir(), "fourline-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return spawnSync(process.execPath, [CHECK, "."], { cwd: folder, encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each case is a file's text, then a part of each problem that it must have, in order. */
function expectProblems(extension, cases) {
  const name = (index) => `${index}.${extension}`;
  const ending = extension === "js" ? "\nexport {};" : "";
  const files = cases.map(([text], index) => [name(index), text + ending]);
  const { status, stderr } = check(Object.fromEntries(files));
  cases.forEach(([text, ...expected], index) => {
    const found = stderr.split("\n").filter((line) => line.startsWith(`${name(index)}:`));
    const matches = expected.every((part, place) => found[place]?.includes(part));
    assert.ok(matches && found.length === expected.length, `${text}\n${found.join("\n")}`);
  });
  assert.equal(status, 1);
}

test("old features pass", () => {
  const { status, stdout, stderr } = check({
    "old.css": `:root { --gap: clamp(1rem, 2vw, 3rem); }
      a:is(:hover, .b)::after { display: grid; inset: 0; aspect-ratio: 1; cursor: pointer; }
      a { user-select: none; -webkit-user-select: none; outline: 1px solid rgb(0 0 0 / 50%); }
      @media (min-width: 70rem) and (prefers-color-scheme: dark) { a { gap: var(--gap); } }`,
    "old.html": `<!doctype html><meta name="viewport"><script type="module"></script>
      {# <dialog> #}{% if popover %}<details open>{{ "<dialog>" }}</details>{% endif %}`,
    "old.js": `export class A { #b = 1; at() { return this.#b ?? new A().at(); } }
      export const own = { inert: true, role: "" };
      const reportError = async () => await fetch(own.role.replaceAll("a", "b"));
      new WebSocket("").close();
      document.body.replaceChildren(reportError);`,
  });
  assert.equal(stderr, "");
  assert.match(stdout, /^3 files/);
  assert.equal(status, 0);
});

test("a problem gives its place, its feature and the browsers without it", () => {
  const browsers = "iOS Safari before 15.4, Chrome before 108, Chrome for Android before 108";
  const feature = "css.types.length.viewport_percentage_units_small";
  const { stderr } = check({ "new.css": "a {\n  height: 100svh;\n}" });
  assert.equal(
    stderr.split("\n")[0],
    `new.css:2: ${feature} is missing or incomplete in ${browsers}`,
  );
});

test("new CSS fails", () => {
  expectProblems("css", [
    ["a { color: light-dark(#000, #fff); }", "color.light-dark"],
    [":root { --ink: color-mix(in srgb, red, blue); }", "color.color-mix"],
    ["a { color: rgb(from red r g b); }", "relative_syntax"],
    ["a { & b { color: red; } }", "nesting"],
    ["a { b { color: red; } }", "nesting"],
    ["a { .b:hover { color: red; } }", "nesting"],
    ["a { b:hover { color: red; } }", "nesting"],
    ["a { @media (hover: hover) { color: red; } }", "nesting"],
    ["a:not(:has(b)) {}", "selectors.has"],
    ["a { width: calc(100cqw / 7); }", "container_query_length_units"],
    ["a { scale: 2; }", "properties.scale"],
    ["a { overflow: clip; }", "overflow.clip"],
    ["a { user-select: none; }", "user-select"],
    ["@layer base;", "at-rules.layer"],
    ["@media (width > 40rem) {}", "range_syntax"],
    ["@media (scripting: none) {}", "media.scripting"],
    ["a { color red; }", "cannot be parsed at line 1"],
  ]);
});

test("@supports covers only what it tests for", () => {
  expectProblems("css", [
    ["@supports (height: 1svh) { a { width: 9svw; } }"],
    ["@supports selector(:has(a)) and (scale: 1) { @media print { a:has(b) { scale: 2; } } }"],
    ["@supports (height: 1svh) { a { width: 9cqw; } }", "container_query_length_units"],
    ["@supports (scale: 1) {} a { scale: 2; }", "scale"],
    ["@supports not (scale: 1) { a { scale: 2; } }", "scale"],
    ["@supports (scale: 1) or (top: 0) { a { scale: 2; } }", "scale"],
  ]);
});

test("new HTML fails", () => {
  expectProblems("html", [
    ["{% block\nmain %}\n<nav popover></nav>", ":3: html.global_attributes.popover"],
    ['<button popovertarget="{{ id("a") }}"></button>', "button.popovertarget"],
    ["<template><dialog></dialog></template>", "elements.dialog"],
    ["<td{% if over %} inert{% endif %}></td>", "inert"],
    ['<!doctype html><link rel="modulepreload"><body inert>', "modulepreload", "inert"],
  ]);
});

test("new JavaScript fails", () => {
  expectProblems("js", [
    ["AbortSignal.timeout(1);", "AbortSignal.timeout"],
    ["Object.hasOwn({}, 'a');", "Object.hasOwn"],
    ["structuredClone(1);\nwindow.requestIdleCallback(f);", "structuredClone", "requestIdle"],
    ["new Intl.Segmenter();", "Intl.Segmenter"],
    ["[1].at(-1);\n'a'.at(-1);", "Array.at", "String.at"],
    ["(untyped) => untyped.at(-1);", "Array.at"],
    ["/** @param {readonly number[] | null} list */ (list) => list?.toSorted();", "toSorted"],
    ["new Map().keys().map(String);", "Iterator.map"],
    ["document.forms[0].addEventListener('submit', (event) => event.submitter);", "submitter"],
    ["document.forms[0].onsubmit = ({ submitter }) => submitter;", "submitter"],
    ["document.querySelector('dialog')?.showModal();", "showModal"],
    ["class A extends HTMLElement { b() { this.inert = true; } }", "HTMLElement.inert"],
    ["Object.assign(document.body, { id: 'a', role: 'img' });", "Element.role"],
    ["document.body.style.scale = '2';", "properties.scale"],
    ["document.body.animate([{ translate: '0 1px', offset: 0 }], 1);", "properties.translate"],
    ["document.body.focus({ focusVisible: true });", "focusVisible"],
    ["document.addEventListener('scrollend', f);", "scrollend_event"],
    ["document.body.matches(':focus-visible');", "focus-visible"],
    ["document.createElement('dialog');", "elements.dialog"],
    ["document.body.toggleAttribute('inert');", "inert"],
    ["class A { static {} }", "initialization_blocks"],
    ["await 1;", "top_level"],
    ["/(?<!a)b/;\n/a/v;", "lookbehind", "unicodeSets"],
  ]);
});

test("a fallback comment covers its own line and the next, and must cover something", () => {
  const needless = "covers no new feature";
  expectProblems("css", [
    ["a { scale: 2; /* fallback: it stays small */ }"],
    ["/* fallback: no mark,\n   which is fine */\na,\nb:has(c) {}"],
    ["a {\n/* fallback: no shadow */\nbox-shadow:\n0 0 red,\n0 1cqw red;\n}"],
    ["/* fallback: no mark */\na:has(b) {\nscale: 2;\n}", ":3: css.properties.scale"],
    ["/* fallback: it stays small */\n\na { scale: 2; }", needless, "scale"],
    ["/* fallback: */\na { scale: 2; }", "scale"],
  ]);
  expectProblems("js", [
    ["// fallback: the link is copied,\n// as on a desktop\nnavigator.share?.();"],
    ["// fallback: nothing\n[1].map(String);", needless],
  ]);
  expectProblems("html", [
    ['{# fallback: it loads later -#}\n<link\nrel="modulepreload">'],
    ["{# fallback: nothing #}\n<p></p>", needless],
  ]);
});
