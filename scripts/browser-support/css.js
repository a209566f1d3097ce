// Finds the features that a style sheet uses, apart from those that an `@supports` has tested for.

import { find, generate, parse, walk } from "css-tree";
import { firstKnown } from "./features.js";

/** @typedef {import("css-tree").CssNode} Node @typedef {import("./features.js").Use} Use */

/** The groups under `css.types` that hold functions. */
const FUNCTION_GROUPS = ["color", "gradient", "image", "basic-shape", "transform-function"];

/** Units that the data lists as families. @type {[RegExp, string][]} */
const UNIT_FAMILIES = [
  [/^cq(w|h|i|b|min|max)$/, "container_query_length_units"],
  [/^sv(w|h|i|b|min|max)$/, "viewport_percentage_units_small"],
  [/^lv(w|h|i|b|min|max)$/, "viewport_percentage_units_large"],
  [/^dv(w|h|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
];

/** @param {import("css-tree").FunctionNode} node @param {string} property */
function functionFeatures(node, property) {
  const name = node.name.toLowerCase();
  const features = firstKnown(
    `css.properties.${property}.${name}_function`,
    ...FUNCTION_GROUPS.map((group) => `css.types.${group}.${name}`),
    `css.types.easing-function.${name}-function`,
    `css.types.${name}`,
    `css.properties.${property}.${name}`,
  );
  const words = node.children.toArray().map((child) => child.type === "Identifier" && child.name);
  if (words[0] === "from") features.push(...firstKnown(`${features[0]}.relative_syntax`));
  if (words.includes("in"))
    features.push(...firstKnown(`${features[0]}.interpolation_color_space`));
  return features;
}

/**
 * The features of one node, without those of its children.
 * @param {Node} node @param {import("css-tree").WalkContext} context
 * @returns {string[]}
 */
function featuresOf(node, { rule, atrule, declaration, function: call }) {
  const property = declaration?.property.toLowerCase() ?? "";
  const name = "name" in node && typeof node.name === "string" ? node.name.toLowerCase() : "";
  const nesting = rule ? ["css.selectors.nesting"] : [];
  switch (node.type) {
    case "Rule":
      return nesting;
    case "Atrule":
      return [...nesting, ...firstKnown(`css.at-rules.${name}`)];
    case "Feature":
      return firstKnown(`css.at-rules.${node.kind}.${name}`);
    case "FeatureRange":
      return firstKnown(`css.at-rules.${node.kind}.range_syntax`);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return name.startsWith("-") ? [] : firstKnown(`css.selectors.${name}`);
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      // A prefixed property is meant for one browser, and the others skip it.
      if (node.property.startsWith("-")) return [];
      return firstKnown(
        `css.at-rules.${atrule?.name}.${node.property}`,
        `css.properties.${node.property.toLowerCase()}`,
      );
    case "Function":
      return functionFeatures(node, property);
    case "Dimension": {
      const unit = node.unit.toLowerCase();
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
      return firstKnown(`css.types.length.${family ?? unit}`);
    }
    case "Identifier":
      if (!declaration)
        return name === "or" ? firstKnown(`css.at-rules.${atrule?.name}.or_syntax`) : [];
      if (call?.name === "env") return firstKnown(`css.types.env.${name}`);
      return firstKnown(
        `css.properties.${property}.context_flex.${name}_in_flex`,
        `css.properties.${property}.${name}`,
        `css.types.global_keywords.${name}`,
        `css.types.color.system-color.${name}`,
      );
    default:
      return [];
  }
}

/** Whether a block holds only if all that its condition names is supported. @param {Node} prelude */
function requiresAll(prelude) {
  return !find(prelude, (node) => node.type === "Identifier" && /^(not|or)$/.test(node.name));
}

/**
 * The prefixes with which a block repeats a property, such as `-webkit-` for `user-select`.
 * @param {import("css-tree").Block | null} block @param {string | undefined} property
 */
function prefixesOf(block, property) {
  const properties = block?.children.toArray().map((node) => "property" in node && node.property);
  return ["-webkit-", "-moz-"].filter((prefix) => properties?.includes(prefix + property));
}

/** @param {string} text @returns {Use[]} */
export function cssUses(text) {
  /** @type {Use[]} */
  const uses = [];
  /** What each enclosing `@supports` has tested for. @type {string[][]} */
  const tested = [];
  const isSupports = (/** @type {Node | null} */ node) =>
    node?.type === "Atrule" && node.name === "supports";

  const sheet = parse(text, {
    positions: true,
    parseCustomProperty: true,
    // The parser skips what it cannot read, so that would otherwise pass unchecked.
    onParseError({ line, message }, skipped) {
      if (skipped.type !== "Raw" || !generate(skipped).includes("{")) {
        throw new SyntaxError(`line ${line}: ${message}`);
      }
      // It reads a nested rule only if that starts with `&`.
      uses.push({ feature: "css.selectors.nesting", line: skipped.loc?.start.line ?? line });
    },
  });

  walk(sheet, {
    /** @this {import("css-tree").WalkContext} @param {Node} node */
    enter(node) {
      const features = featuresOf(node, this);
      if (this.atrulePrelude && isSupports(this.atrule)) {
        if (requiresAll(this.atrulePrelude)) tested.at(-1)?.push(...features);
        return;
      }
      const declaration = node.type === "Declaration" ? node : this.declaration;
      const parent = declaration ?? (this.atrulePrelude ? this.atrule : this.selector && this.rule);
      const line = node.loc?.start.line ?? 1;
      const place = { line, startLine: parent?.loc?.start.line };
      const prefixes = prefixesOf(this.block, declaration?.property);
      for (const feature of features) {
        if (!tested.flat().includes(feature)) uses.push({ feature, prefixes, ...place });
      }
      if (isSupports(node)) tested.push([]);
    },
    /** @param {Node} node */
    leave(node) {
      if (isSupports(node)) tested.pop();
    },
  });
  return uses;
}
