// The part of the entry form that chooses a bot: from the workshop, from a file, or a connected one.

import { find, preferences, setText, toast } from "../../dom.js";
import { setOptions } from "../../elements.js";
import { t } from "../../messages.js";
import { myId } from "../../player.js";
import { call } from "../../workshop/calls.js";
import { readCode } from "../../workshop/files.js";
import { faultElement } from "./forfeits.js";
import { loadFault } from "./load-check.js";

const CONNECTED = "connected:";

const choice = find("#entry [name=bot]", HTMLSelectElement);
const file = find("#entry [name=file]", HTMLInputElement);
const name = find("#entry [name=name]", HTMLInputElement);
// The form can be used before this script has loaded.
let hasChosen = choice.selectedIndex > 0 || Boolean(file.value);
let suggestedName = "";

/** @returns {Promise<import("../../../../types/api.js").WorkshopBot[]>} */
const workshopBots = async () => (myId() ? call("GET", "bots") : []);

function draw() {
  const isFile = choice.value === "file";
  find("#entry-file").hidden = !isFile;
  find("#entry-bot").hidden = choice.options.length === 1;
  const fileName = file.files?.[0]?.name.replace(/\.\w+$/, "") ?? "";
  const own = isFile ? fileName : choice.selectedOptions[0].text;
  // A whole class would have the workshop's first name.
  const suggestion = own === t("workshop-first-name") ? "" : own;
  if (name.value === suggestedName) name.value = suggestion;
  suggestedName = suggestion;
}

/** The workshop may be open in another tab, so its bots are read each time that this one is shown. */
async function listWorkshopBots() {
  const [bots, before] = [await workshopBots(), choice.value];
  setOptions(find("#workshop-bots"), bots);
  find("#workshop-bots").hidden = bots.length === 0;
  const wanted = hasChosen ? before : (preferences.get("bot") ?? "");
  const isListed = [...choice.options].some(({ value }) => value === wanted);
  choice.value = isListed ? wanted : choice.options[0].value;
  draw();
}

async function chosenCode() {
  if (choice.value === "file") {
    if (!file.files?.[0]) throw new Error(t("event-choose-a-file"));
    // A browser cannot read a file that has changed since it was chosen.
    const code = await readCode(file.files[0]).finally(() => {
      file.value = "";
    });
    return code;
  }
  const bot = (await workshopBots()).find(({ id }) => id === choice.value);
  if (!bot) throw new Error(t("event-bot-gone"));
  return bot.code;
}

/** The fields that enter the chosen bot. @param {import("../../live-event.js").SiteEvent} event */
export async function chosenBot(event) {
  find("#entry-fault").replaceChildren();
  if (choice.value.startsWith(CONNECTED)) return { bot: choice.value.slice(CONNECTED.length) };
  const source = await chosenCode();
  setText(find("#entry output"), t("event-checking-bot"));
  find("#entry output").className = "";
  // A device that cannot run Python can still hand in, as the bot will run on the organiser's.
  const fault = await loadFault(event, source).catch(() => void toast(t("event-not-checked")));
  if (!fault) return { source };
  find("#entry-fault").append(faultElement(event, fault));
  find("#entry-fault").scrollIntoView({ block: "center" });
  throw new Error(t("event-does-not-load"));
}

for (const field of [choice, file]) {
  field.addEventListener("change", () => {
    hasChosen = true;
    draw();
  });
}
document.addEventListener(
  "visibilitychange",
  () => document.hidden || listWorkshopBots().catch(() => {}),
);
draw();
listWorkshopBots().catch(toast);
