import { reloadWithNotice } from "./address.js";
import { request } from "./api.js";
import { find, onSubmit } from "./dom.js";
import { isolate, t } from "./messages.js";
import { requestAsPlayer } from "./player.js";

/** @param {string} path @param {string} notice */
async function leave(path, notice) {
  await request("DELETE", path);
  reloadWithNotice(notice, "/");
}

/** A name without its letter case, its spacing and the marks that cannot be typed. @param {unknown} name */
const plain = (name) =>
  `${name}`
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

onSubmit("#rename", async ({ name }) => {
  const me = await requestAsPlayer("PATCH", "/api/me", { name });
  const values = { name: isolate(me.name) };
  document.querySelector(".me bdi")?.replaceChildren(me.name);
  document.querySelector(".me")?.setAttribute("aria-label", t("menu-profile", values));
  document.querySelector("#delete")?.setAttribute("data-name", me.name);
  return t(
    document.querySelector("#rename-warning") ? "settings-saved-sign-in" : "settings-saved",
    values,
  );
});
onSubmit("#change-password", async (passwords) => {
  await request("PUT", "/api/me/password", passwords);
  find("#change-password", HTMLFormElement).reset();
  return t("settings-password-changed");
});
onSubmit("#sign-out", () => leave("/api/sessions", t("settings-signed-out")));
onSubmit("#delete", async ({ name: typed }) => {
  const { name = "" } = find("#delete").dataset;
  // A guest's form asks for no name.
  if (typed !== undefined && plain(typed) !== plain(name)) {
    throw new Error(t("settings-wrong-name", { name: isolate(name) }));
  }
  await leave("/api/me", t("settings-deleted"));
});
