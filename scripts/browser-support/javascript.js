// Finds the syntax, built-ins and Web APIs that scripts use. TypeScript tells what each value is,
// so that `dialog.close()` is not confused with `socket.close()`.

import * as ts from "typescript/ast";
import { API, ScriptTarget } from "typescript/sync";
import { firstKnown } from "./features.js";
import {
  globalFeatures,
  isBuiltIn,
  memberFeatures,
  staticFeatures,
  styleFeatures,
} from "./javascript-members.js";

/**
 * @typedef {import("typescript/sync").Checker} Checker
 * @typedef {import("./features.js").Use} Use
 */

/** @param {ts.Node} node @returns {boolean} */
const isInFunction = (node) =>
  Boolean(node.parent) && (ts.isFunctionLikeDeclaration(node.parent) || isInFunction(node.parent));

/** The syntax that some supported browser lacks. @param {ts.Node} node */
function syntaxFeatures(node) {
  const pattern = ts.isRegularExpressionLiteral(node) ? node.text : "";
  const isAwait = ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier);
  const found = {
    "classes.static.initialization_blocks": ts.isClassStaticBlockDeclaration(node),
    "operators.await.top_level": isAwait && !isInFunction(node),
    "statements.import.import_attributes": ts.isImportAttributes(node),
    "statements.using": ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
    "regular_expressions.lookbehind_assertion": /\(\?<[=!]/.test(pattern),
    "regular_expressions.modifier": /\(\?[ims-]+:/.test(pattern),
    "builtins.RegExp.unicodeSets": /\/\w*v\w*$/.test(pattern),
  };
  return Object.entries(found).flatMap(([name, isUsed]) => (isUsed ? `javascript.${name}` : []));
}

/** @param {Checker} checker @param {ts.Node} node */
function isGlobal(checker, node) {
  if (!ts.isIdentifier(node)) return false;
  const symbol = checker.getResolvedSymbol(node);
  return !symbol || isBuiltIn(symbol);
}

/** @param {Checker} checker @param {ts.Node} owner @param {string} name */
function accessFeatures(checker, owner, name) {
  const statics = isGlobal(checker, owner) ? staticFeatures(owner.getText(), name) : [];
  return statics.length ? statics : memberFeatures(checker, checker.getTypeAtLocation(owner), name);
}

/** The feature of a function that is called. @param {Checker} checker @param {ts.Node} callee */
const calleeFeatures = (checker, callee) =>
  nameFeatures(checker, ts.isPropertyAccessExpression(callee) ? callee.name : callee);

/**
 * A key of an object is a member in `Object.assign`, a style in a keyframe, or a call's option.
 * @param {Checker} checker @param {ts.ObjectLiteralExpression} object @param {string} key
 * @returns {string[]}
 */
function keyFeatures(checker, object, key) {
  const call = ts.isCallExpression(object.parent) ? object.parent : undefined;
  if (call?.expression.getText() === "Object.assign") {
    return accessFeatures(checker, call.arguments[0], key);
  }
  const expected = checker.getContextualType(object);
  const isKeyframe = expected && /Keyframes?\b/.test(checker.typeToString(expected));
  if (isKeyframe) return key === "offset" ? [] : styleFeatures(key);
  return (call ? calleeFeatures(checker, call.expression) : []).flatMap((method) =>
    firstKnown(
      `${method}.options_${key}_parameter`,
      `${method}.options_parameter.${key}`,
      `${method}.options_parameter.options_${key}_parameter`,
    ),
  );
}

/** @param {Checker} checker @param {ts.Node} node @returns {string[]} */
function nameFeatures(checker, node) {
  if (!ts.isIdentifier(node)) return [];
  const { parent, text } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    return accessFeatures(checker, parent.expression, text);
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
    if (!ts.isObjectBindingPattern(parent.parent)) return [];
    return memberFeatures(checker, checker.getTypeAtLocation(parent.parent), text);
  }
  if ("name" in parent && parent.name === node) {
    const object = parent.parent;
    return ts.isObjectLiteralExpression(object) ? keyFeatures(checker, object, text) : [];
  }
  const features = globalFeatures(text);
  if (!features.length || ts.isImportSpecifier(parent) || !isGlobal(checker, node)) return [];
  // An interface can be older than its constructor.
  return ts.isNewExpression(parent) ? firstKnown(`${features[0]}.${text}`, ...features) : features;
}

/**
 * A call's first argument can name an event, an element, an attribute, a style or a selector.
 * @param {Checker} checker @param {ts.Node} node
 */
function stringFeatures(checker, node) {
  const call = node.parent;
  if (!ts.isStringLiteral(node) || !ts.isCallExpression(call) || call.arguments[0] !== node)
    return [];
  const callee = call.expression;
  const isMethod = ts.isPropertyAccessExpression(callee);
  switch ((isMethod ? callee.name : callee).getText()) {
    case "addEventListener":
      if (!isMethod) return globalFeatures(`${node.text}_event`);
      return accessFeatures(checker, callee.expression, `${node.text}_event`);
    case "createElement":
      return firstKnown(`html.elements.${node.text}`);
    case "setAttribute":
    case "toggleAttribute":
      return firstKnown(`html.global_attributes.${node.text}`);
    case "setProperty":
      return styleFeatures(node.text);
    case "closest":
    case "find":
    case "matches":
    case "querySelector":
    case "querySelectorAll":
      return [...node.text.matchAll(/:([a-z-]+)/g)].flatMap(([, name]) =>
        firstKnown(`css.selectors.${name}`),
      );
    default:
      return [];
  }
}

/** @param {Checker} checker @param {ts.SourceFile} file */
function usesIn(checker, file) {
  /** @type {Use[]} */
  const uses = [];
  file.forEachChild(function visit(node) {
    const features = [
      syntaxFeatures(node),
      nameFeatures(checker, node),
      stringFeatures(checker, node),
    ];
    for (const feature of features.flat()) {
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    }
    node.forEachChild(visit);
  });
  return uses;
}

/**
 * Takes all the scripts at once, since they get their types from each other.
 * @param {string[]} paths absolute @returns {Map<string, Use[]>} the uses in each
 */
export function javascriptUses(paths) {
  const typescript = new API();
  try {
    const options = {
      allowJs: true,
      checkJs: true,
      strict: true,
      target: ScriptTarget.ESNext,
      types: [],
    };
    const program = typescript.createProgram(paths, options);
    const { checker } = program.getProject();
    return new Map(
      paths.map((path) => {
        const file = program.getSourceFile(path);
        if (!file) throw new Error(`TypeScript did not read ${path}`);
        return [path, usesIn(checker, file)];
      }),
    );
  } finally {
    typescript.close();
  }
}
