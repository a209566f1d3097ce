import { requestAsPlayer } from "./api.js";
import { onSubmit } from "./dom.js";

onSubmit("#rename", async ({ name }) => {
  const me = await requestAsPlayer("PATCH", "/api/me", { name });
  return `Saved. You are now ${me.name}.`;
});
