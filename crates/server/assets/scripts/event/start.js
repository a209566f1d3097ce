// The pages from which an event is joined by its code, or made.

import { find, onSubmit, setText } from "../dom.js";
import { t } from "../messages.js";
import { requestAsPlayer } from "../player.js";

/** A code of this length gives an entrant their place back, and needs no name. */
const RECOVERY_CODE_LENGTH = 8;

onSubmit("#find", async (fields) => {
  const { id, code } = await requestAsPlayer("POST", "/api/events/find", {
    code: fields.code,
  }).catch((error) => {
    const isRecovery = `${fields.code}`.replace(/[\s-]/g, "").length === RECOVERY_CODE_LENGTH;
    throw isRecovery && error.code === "wrong_code" ? new Error(t("event-recovery-used")) : error;
  });
  if (code.length !== RECOVERY_CODE_LENGTH) return location.assign(`/event/${id}?code=${code}`);
  await requestAsPlayer("POST", "/api/events/join", { code, name: "" });
  location.assign(`/event/${id}`);
});

onSubmit("#new-event", async (fields) => {
  const isForBots = fields.entrants === "bots";
  const { id } = await requestAsPlayer("POST", "/api/events", {
    name: fields.name,
    entrants: fields.entrants,
    format: fields.format,
    board: fields.board,
    rounds: (fields.format === "swiss" && Number(fields.rounds)) || undefined,
    games_per_match: fields.games === "one" ? 1 : 2,
    fair_start: fields.games === "fair",
    move_seconds: isForBots ? undefined : Number(fields.move_seconds),
    bot_time_ms: isForBots ? 1000 * Number(fields.bot_seconds) : undefined,
    auto_rounds: "auto_rounds" in fields,
  });
  location.assign(`/event/${id}`);
  // The form stays busy while the page loads, so that a second tap makes no second event.
  await new Promise((resolve) => addEventListener("pageshow", resolve));
});

/** Shows the options that apply to what is chosen. @param {HTMLFormElement} form */
function offerOptions(form) {
  const games = find("[name=games]", HTMLSelectElement);
  let hasChosenGames = false;

  function draw() {
    const { entrants, format } = Object.fromEntries(new FormData(form));
    setText(find("#format-note"), t("event-format-note", { format: `${format}` }));
    for (const label of form.querySelectorAll("label")) {
      const { only } = label.dataset;
      if (!only) continue;
      label.hidden = only !== entrants && only !== format;
      // A hidden field with a wrong value would stop the form, with no word why.
      label.control?.toggleAttribute("disabled", label.hidden);
    }
    if (!hasChosenGames) games.value = entrants === "bots" ? "fair" : "one";
  }

  form.addEventListener("change", ({ target }) => {
    hasChosenGames ||= target === games;
    draw();
  });
  // Going back to the page restores the form's values only after the script has run.
  addEventListener("pageshow", draw);
  draw();
}

const form = document.querySelector("#new-event");
if (form instanceof HTMLFormElement) offerOptions(form);
