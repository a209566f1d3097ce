// A bot's arguments as Python would write them, laid out so that the board can be seen.

/** @param {unknown} value */
function literal(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "None" : JSON.stringify(value);
}

/** @param {number[]} cells */
const row = (cells) => cells.map((cell) => `${cell}`.padStart(2)).join(",");

/** @param {unknown} value @param {number} width of the board */
function laidOut(value, width) {
  if (!Array.isArray(value)) return literal(value);
  // ConnectX has the cells in one list.
  const isFlat = !Array.isArray(value[0]);
  const cells = value.flat();
  const lines = Array.from({ length: cells.length / width }, (_, y) => {
    const line = row(cells.slice(y * width, (y + 1) * width));
    return isFlat ? `  ${line},\n` : `  [${line}],\n`;
  });
  return `[\n${lines.join("")} ]`;
}

/** @param {any[]} given @param {number} width of the board */
export function argumentsText(given, width) {
  const dictionary = (/** @type {object} */ entries) => {
    const lines = Object.entries(entries).map(
      ([key, value]) => `${literal(key)}: ${laidOut(value, width)}`,
    );
    return `{${lines.join(",\n ")}}`;
  };
  return given.map(dictionary).join("\n\n");
}
