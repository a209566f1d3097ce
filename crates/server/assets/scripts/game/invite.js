import { copyOnClick } from "../clipboard.js";
import { find, setMessage } from "../dom.js";
import { t } from "../messages.js";
import { nameOf } from "./words.js";

/** Shows the host the link to send, and anyone else a button to join. @param {import("./match.js").Match} match */
export function showInvite(match) {
  const [link, share] = [find("#link", HTMLInputElement), find("#share")];

  link.addEventListener("focus", () => link.select());
  copyOnClick(find("#copy"), () => link.value);
  // fallback: there is no Share button
  const openShareSheet = navigator.share?.bind(navigator);
  share.hidden = !openShareSheet;
  share.addEventListener("click", () => {
    // It rejects when the sheet is dismissed, which is no fault.
    openShareSheet({ title: t("invite-share-title"), url: link.value }).catch(() => {});
  });

  const join = find("#join", HTMLButtonElement);
  join.addEventListener("click", async () => {
    join.disabled = true;
    await match.join();
    join.disabled = false;
  });

  function show() {
    const { status, players } = match.game;
    find("#invite").hidden = status !== "waiting" || match.seat === null;
    find("#invited").hidden = status !== "waiting" || match.seat !== null;
    find("#stage").classList.toggle("waiting", status === "waiting");
    const name = nameOf(match, players.red ? "red" : "yellow");
    setMessage(find("#host"), t("invite-from", { name }));
  }

  match.addEventListener("change", show);
  show();
}
