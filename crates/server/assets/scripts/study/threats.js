import { t } from "../messages.js";

/** Labels for the holes in which each side would win. @param {Record<string, number[][]>} threats */
export function threatMarks(threats) {
  return Object.entries(threats).flatMap(([colour, cells]) =>
    cells.map(([column, row]) => {
      const parity = row % 2 === 1 ? "odd" : "even";
      const text = t("analysis-parity", { parity });
      return { column, row, kind: colour, text, speech: t("analysis-threat", { colour, parity }) };
    }),
  );
}
