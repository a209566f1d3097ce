// A bot's code as a file on the visitor's computer.

import { isolate, t } from "../messages.js";
import { saveFile } from "../save-file.js";
import { setup } from "./setup.js";

/** A comment on one of the first two lines, by which Python learns a file's encoding. */
const ENCODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const legacy = new TextDecoder("windows-1252").decode(bytes);
  for (const encoding of [marked ?? "utf-8", legacy.match(ENCODING)?.[2]]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // The next is tried.
    }
  }
  return legacy;
}

/** Reads a Python file, however an editor has saved it. @param {File} file */
export async function readCode(file) {
  const name = isolate(file.name);
  const tooLong = new Error(t("error-code-too-long", { kilobytes: setup.mostCodeBytes / 1000 }));
  const notPython = new Error(t("workshop-not-python", { name }));
  if (/\.(ipynb|zip|gz|tgz|tar|docx?|rtf|pdf)$/i.test(file.name)) throw notPython;
  // UTF-16 with Windows line ends can be four times the size of the same code here.
  if (file.size > 4 * setup.mostCodeBytes) throw tooLong;
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw notPython;
  if (!text.trim()) throw new Error(t("workshop-empty-file", { name }));
  // From here on it is UTF-8, and must not claim to be anything else.
  const code = text.replace(/\r\n?/g, "\n").replace(ENCODING, "$1utf-8");
  if (new Blob([code]).size > setup.mostCodeBytes) throw tooLong;
  return code;
}

/** @param {string} name the bot's @param {string} code */
export const download = (name, code) =>
  saveFile(new Blob([code], { type: "text/x-python" }), name, ".py");
