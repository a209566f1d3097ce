import { request, requestAsPlayer } from "./api.js";
import { find, onSubmit, toast } from "./dom.js";

/** @param {{ token: string }} session */
function showToken({ token }) {
  const [dialog, command] = [find("#token", HTMLDialogElement), find("#command")];
  command.textContent = `fourline connect mybot.py --server ${command.dataset.server} --token ${token}`;
  dialog.addEventListener("close", () => location.reload());
  dialog.showModal();
  getSelection()?.selectAllChildren(command);
}

/** @param {Element} control @param {string} event @param {() => Promise<unknown>} act */
const on = (control, event, act) => control.addEventListener(event, () => act().catch(toast));

for (const button of document.querySelectorAll("[data-challenge]")) {
  const opponent = `bot:${button.getAttribute("data-challenge")}`;
  const board = button.getAttribute("data-board");
  on(button, "click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    try {
      const game = await requestAsPlayer("POST", "/api/games", { opponent, board });
      location.assign(`/game/${game.id}`);
    } catch (error) {
      button.ariaDisabled = "false";
      throw error;
    }
  });
}

for (const card of document.querySelectorAll("[data-bot]")) {
  const id = card.getAttribute("data-bot");
  const [path, within] = [`/api/bots/${id}`, `[data-bot="${id}"]`];
  const discs = find(`${within} input`, HTMLInputElement);
  on(discs, "change", () => request("PATCH", path, { older_discs: discs.checked }));
  on(find(`${within} [value=token]`), "click", async () => {
    if (!confirm("The old token will stop working. Replace it?")) return;
    showToken(await request("POST", `${path}/token`, {}));
  });
  on(find(`${within} [value=delete]`), "click", async () => {
    if (!confirm("Delete this bot and its ratings for good?")) return;
    await request("DELETE", path);
    location.reload();
  });
}

onSubmit("#new-bot", async ({ name }) => {
  showToken(await request("POST", "/api/bots", { name }));
  return "Made.";
});
