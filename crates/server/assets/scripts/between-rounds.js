// For pages that an entrant may read between rounds, such as the rules. Their next game still opens.

try {
  // next-game.js leaves this. Most visitors are in no event, and need not load that script.
  const event = sessionStorage.getItem("followed-event");
  if (event) {
    const loading = import("./next-game.js");
    loading.then(({ nextGameIn, loadGamePage }) => nextGameIn(event).then(loadGamePage));
  }
} catch {
  // Storage is blocked, so only the event's own pages and the home page follow it.
}
