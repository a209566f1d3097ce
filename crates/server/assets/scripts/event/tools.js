// The organiser's settings and downloads, and ending or deleting the event.

import { reloadWithNotice } from "../address.js";
import { ApiError, HEADERS, request } from "../api.js";
import { copyOnClick } from "../clipboard.js";
import { find, toast } from "../dom.js";
import { enable, onClick } from "../elements.js";
import { t } from "../messages.js";
import { saveFile } from "../save-file.js";

/** @typedef {import("../live-event.js").LiveEvent} LiveEvent */

/** Where numbers have a decimal comma, spreadsheets expect semicolons between the columns. */
const usesSemicolons = (1.5).toLocaleString(navigator.language).includes(",");

/** @param {LiveEvent} live @param {HTMLInputElement} box */
function offerSetting(live, box) {
  const setting = /** @type {"door_open" | "auto_rounds" | "source_locked"} */ (
    box.dataset.setting
  );
  let changesOnTheirWay = 0;
  const draw = () => {
    if (changesOnTheirWay === 0) box.checked = live.event[setting];
    box.disabled = live.event.status === "finished";
  };
  box.addEventListener("change", async () => {
    changesOnTheirWay++;
    await live.act({ type: "set", [setting]: box.checked }).catch(toast);
    changesOnTheirWay--;
    draw();
  });
  live.watch(draw);
}

/** A link would replace the page with any refusal, and so stop the bots that run in it. @param {LiveEvent} live @param {string} file */
async function download({ path, event }, file) {
  const address = `${path}/files/${file}?semicolons=${usesSemicolons}`;
  const response = await fetch(address, { headers: HEADERS }).catch(() => null);
  if (!response?.ok) {
    throw new ApiError(response?.status ?? 0, await response?.json().catch(() => undefined));
  }
  saveFile(await response.blob(), event.name, `_${file}`);
}

/** @param {LiveEvent} live @param {string} address the event's */
export function offerTools(live, address) {
  for (const box of find("#tools").querySelectorAll("input")) offerSetting(live, box);
  for (const control of find("#tools").querySelectorAll("button")) {
    const file = control.dataset.download;
    if (file) onClick(control, () => download(live, file));
  }
  copyOnClick(find("#copy-key"), () => `${address}#key=${live.event.organiser?.key}`);
  onClick(find("#new-key"), async () => {
    if (!confirm(t("event-confirm-new-key"))) return;
    await live.act({ type: "new_key" });
    toast(t("event-key-replaced"));
  });
  onClick(find("#end"), async () => {
    const isPlaying = live.event.matches.some(({ state }) => state === "playing");
    if (confirm(t(isPlaying ? "event-confirm-end-round" : "event-confirm-end")))
      await live.act({ type: "end" });
  });
  onClick(find("#delete"), async () => {
    if (!confirm(t("event-confirm-delete"))) return;
    await request("DELETE", live.path);
    live.stop();
    reloadWithNotice(t("event-deleted"), "/events");
  });
  live.watch(({ status }) => {
    enable(find("#end"), status !== "finished");
  });
}
