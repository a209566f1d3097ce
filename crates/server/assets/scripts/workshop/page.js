// Puts the workshop's parts together.

import { find, toast } from "../dom.js";
import { onClick } from "../elements.js";
import { t } from "../messages.js";
import { Checklist } from "./checklist.js";
import { Choices } from "./choices.js";
import { Editor } from "./editor.js";
import { Library } from "./library.js";
import { match } from "./match.js";
import { offerOnline } from "./online.js";
import { run } from "./run.js";
import { warmSpare } from "./sandbox.js";
import { Stage } from "./stage.js";

const [library, editor] = [new Library(), new Editor()];
const stage = new Stage(library, editor, new Choices(library));
const checklist = new Checklist(stage, library);

library.addEventListener("change", () => editor.show(library.current));
editor.show(library.current);
stage.clearIfIdle();
offerOnline(stage, library);
// Somebody whose browser cannot run Python should learn that before they write any.
warmSpare().catch(toast);

const startRun = () => stage.start((signal) => run(stage, signal));
const startMatch = () =>
  stage.start(async (signal) => {
    const markResult = checklist.expectMatch();
    const result = await match(stage, signal);
    if (result?.level === "normal") markResult(result.isWon);
  });

onClick(find("#run"), startRun);
onClick(find("#match"), startMatch);
onClick(find("#hand-in"), async () => {
  // An event's page offers only the bots that the server has.
  if (library.current.state === "new") library.current.save();
  await library.current.settle();
  location.assign("/join?hand-in");
});
onClick(find("#check"), () => stage.start((signal) => checklist.check(signal)));
onClick(find("#match-normal"), () => {
  stage.choices.chooseOpponent("normal");
  startMatch();
});
for (const select of ["#shape", "#bot"]) {
  find(select).addEventListener("change", () => stage.clearIfIdle());
}
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "s") toast(t("workshop-saves-itself"));
  else if (!event.repeat) startRun();
});
