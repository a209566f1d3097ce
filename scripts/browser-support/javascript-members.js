// Turns a global's name, or a member of a typed value, into its feature.

import { TypeFlags } from "typescript/sync";
import { firstKnown } from "./features.js";

/**
 * @typedef {import("typescript/sync").Checker} Checker
 * @typedef {import("typescript/sync").Type} Type
 */

/** What a value of type `any` is assumed to be. */
const LIKELY_INTERFACES = ["Array", "String", "HTMLElement", "Element", "SubmitEvent"];

/** @param {string} name */
export const globalFeatures = (name) =>
  firstKnown(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);

/** The CSS property behind a name such as `accentColor`. @param {string} name */
export const styleFeatures = (name) =>
  firstKnown(`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`);

/** @param {string} owner a global, such as `Object` @param {string} name */
export function staticFeatures(owner, name) {
  if (["window", "self", "globalThis"].includes(owner)) return globalFeatures(name);
  return firstKnown(`api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`);
}

/** Whether a symbol comes with TypeScript. @param {import("typescript/sync").Symbol} symbol */
export const isBuiltIn = (symbol) =>
  symbol.declarations.every(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/**
 * The built-in interfaces that a type is or inherits from, nearest first.
 * @param {Checker} checker @param {Type} type @returns {string[]}
 */
function interfacesOf(checker, type) {
  if (type.flags & TypeFlags.Any) return LIKELY_INTERFACES;
  const apparent = checker.getApparentType(type);
  if (apparent.isUnionType() || apparent.isIntersectionType()) {
    return apparent.getTypes().flatMap((part) => interfacesOf(checker, part));
  }
  if (checker.isTupleType(apparent)) return ["Array"];
  const symbol = apparent.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = symbol.name.replace(/^Readonly/, "").replace(/^\w+\dArray$/, "TypedArray");
  return [
    ...(isBuiltIn(symbol) ? [name] : []),
    ...bases.flatMap((base) => interfacesOf(checker, base)),
  ];
}

/** @param {Checker} checker @param {Type} type @param {string} name */
export function memberFeatures(checker, type, name) {
  const interfaces = interfacesOf(checker, checker.getNonNullableType(type));
  const features = interfaces.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name.replace(/^on(.+)/, "$1_event")}`,
    `javascript.builtins.${owner}.${name}`,
    `javascript.builtins.Intl.${owner}.${name}`,
  ]);
  const isStyle = interfaces.includes("CSSStyleDeclaration");
  return firstKnown(...features, ...(isStyle ? styleFeatures(name) : []));
}
