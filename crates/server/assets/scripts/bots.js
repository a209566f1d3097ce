import { request } from "./api.js";
import { copyOnClick } from "./clipboard.js";
import { modalDialog } from "./dialog.js";
import { find, onSubmit, toast } from "./dom.js";
import { enterGame } from "./enter-game.js";
import { t } from "./messages.js";
import { requestAsPlayer } from "./player.js";
// The tap on Challenge then allows the game's sounds.
import "./sound.js";

/** @param {{ token: string }} session */
function showToken({ token }) {
  const [dialog, command] = [modalDialog("#token", () => location.reload()), find("#command")];
  command.textContent = `fourline connect mybot.py --server ${command.dataset.server} --token ${token}`;
  copyOnClick(find("#copy-command"), () => command.textContent);
  copyOnClick(find("#copy-token"), () => token);
  find("#close-token").addEventListener("click", dialog.close);
  dialog.open();
}

/** @param {Element} control @param {string} event @param {() => Promise<unknown>} act */
const on = (control, event, act) => control.addEventListener(event, () => act().catch(toast));

let isChallenging = false;

for (const button of document.querySelectorAll("[data-challenge]")) {
  const opponent = `bot:${button.getAttribute("data-challenge")}`;
  on(button, "click", async () => {
    if (isChallenging) return;
    isChallenging = true;
    const board =
      button.getAttribute("data-board") ?? find("#house-board", HTMLSelectElement).value;
    try {
      await enterGame((await requestAsPlayer("POST", "/api/games", { opponent, board })).id);
    } catch (error) {
      isChallenging = false;
      throw error;
    }
  });
}

for (const card of document.querySelectorAll("[data-bot]")) {
  const id = card.getAttribute("data-bot");
  const [path, within] = [`/api/bots/${id}`, `[data-bot="${id}"]`];
  const discs = find(`${within} input`, HTMLInputElement);
  on(discs, "change", async () => {
    // `defaultChecked` holds what the server has.
    const wanted = discs.checked;
    try {
      await request("PATCH", path, { older_discs: wanted });
      discs.defaultChecked = wanted;
    } finally {
      discs.checked = discs.defaultChecked;
    }
  });
  on(find(`${within} [value=token]`), "click", async () => {
    if (confirm(t("bots-replace-confirm"))) showToken(await request("POST", `${path}/token`, {}));
  });
  on(find(`${within} [value=delete]`), "click", async () => {
    if (!confirm(t("bots-delete-confirm"))) return;
    await request("DELETE", path);
    location.reload();
  });
}

onSubmit("#new-bot", async ({ name }) => showToken(await request("POST", "/api/bots", { name })));
