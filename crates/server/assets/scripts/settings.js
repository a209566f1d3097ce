import { request, requestAsPlayer } from "./api.js";
import { find, onSubmit, preferences } from "./dom.js";

/** @param {string} path */
async function leave(path) {
  await request("DELETE", path);
  preferences.set("known", "false");
  location.assign("/");
  return "Done.";
}

onSubmit("#rename", async ({ name }) => {
  const me = await requestAsPlayer("PATCH", "/api/me", { name });
  document.querySelector(".me bdi")?.replaceChildren(me.name);
  return `Saved. You are now ${me.name}.`;
});
onSubmit("#change-password", async (passwords) => {
  await request("PUT", "/api/me/password", passwords);
  find("#change-password", HTMLFormElement).reset();
  return "Changed. Your other devices are signed out.";
});
onSubmit("#sign-out", () => leave("/api/sessions"));
onSubmit("#delete", () => leave("/api/me"));
