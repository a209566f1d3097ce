// Finds the elements, attributes and attribute values that a template uses.

import { parse, parseFragment } from "parse5";
import { firstKnown } from "./features.js";

/**
 * @typedef {import("parse5").DefaultTreeAdapterTypes.Node} Node
 * @typedef {import("./features.js").Use} Use
 */

const TEMPLATE_SYNTAX = /\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}/gs;

/** @param {string} tag @param {string} name @param {string} value */
function attributeFeatures(tag, name, value) {
  const [ownPath, globalPath] = [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`];
  const values = value
    .split(/\s+/)
    .flatMap((word) =>
      firstKnown(`${ownPath}.${word}`, `${ownPath}_${word}`, `${globalPath}.${word}`),
    );
  return [...firstKnown(ownPath, globalPath), ...values];
}

/** @param {Node} node @returns {Generator<Use>} */
function* usesIn(node) {
  if ("tagName" in node && node.sourceCodeLocation) {
    const { startLine, attrs: places } = node.sourceCodeLocation;
    for (const feature of firstKnown(`html.elements.${node.tagName}`)) {
      yield { feature, line: startLine };
    }
    for (const { name, value } of node.attrs) {
      for (const feature of attributeFeatures(node.tagName, name, value)) {
        yield { feature, line: places?.[name]?.startLine ?? startLine, startLine };
      }
    }
  }
  const parent = "content" in node ? node.content : node;
  if ("childNodes" in parent) for (const child of parent.childNodes) yield* usesIn(child);
}

/** @param {string} text @returns {Use[]} */
export function htmlUses(text) {
  // Blanking keeps the line numbers, and leaves every branch of a condition in place.
  const html = text.replace(TEMPLATE_SYNTAX, (syntax) => syntax.replace(/./g, " "));
  const options = { sourceCodeLocationInfo: true, scriptingEnabled: false };
  return [...usesIn(/<!doctype/i.test(html) ? parse(html, options) : parseFragment(html, options))];
}
