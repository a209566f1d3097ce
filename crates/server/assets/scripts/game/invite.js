import { find, setText, toast } from "../dom.js";

/** Shows the host the link to send, and anyone else a button to join. @param {import("./match.js").Match} match */
export function showInvite(match) {
  const link = find("#link", HTMLInputElement);
  const [copy, share] = [find("#copy"), find("#share")];

  link.addEventListener("focus", () => link.select());
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(link.value);
    } catch {
      // Over plain HTTP there is no clipboard object, but the old command still works.
      link.focus();
      link.setSelectionRange(0, link.value.length);
      if (!document.execCommand("copy")) return toast("The link is selected. Copy it from there.");
      copy.focus();
    }
    setText(copy, "Copied");
    setTimeout(() => setText(copy, "Copy link"), 2000);
  });
  share.hidden = !navigator.share;
  share.addEventListener("click", () => {
    // It rejects when the sheet is dismissed, which is no fault.
    navigator.share({ title: "Play Four in a Row with me", url: link.value }).catch(() => {});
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
    find("#stage four-board").inert = status === "waiting";
    setText(find("#host"), (players.red ?? players.yellow)?.name ?? "");
  }

  match.addEventListener("change", show);
  show();
}
