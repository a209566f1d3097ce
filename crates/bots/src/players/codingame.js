// Runs the file that is its argument, with the functions that CodinGame gives JavaScript bots.

const { readSync } = require("node:fs");

const chunk = Buffer.alloc(4096);
let unread = "";

/** Waits for the next line of input. The program ends with its input. @returns {string} */
function nextLine() {
  while (!unread.includes("\n")) {
    const length = readSync(0, chunk);
    if (length === 0) process.exit();
    unread += chunk.toString("utf8", 0, length);
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
}

Object.assign(globalThis, { readline: nextLine, print: console.log, printErr: console.error });
process.argv[1] = require("node:path").resolve(process.argv[1]);
require("node:module").runMain();
