/**
 * Time left, in one form from start to end: "27", or "1:05" where a move may take over a minute.
 * @param {number} seconds @param {number} allowance
 */
export function formatClock(seconds, allowance) {
  if (allowance <= 60) return `${seconds}`;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
