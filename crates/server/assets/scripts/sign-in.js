import { request } from "./api.js";
import { find, onSubmit } from "./dom.js";

onSubmit("#password", async (credentials, route) => {
  await request("POST", `/api/${route}`, credentials, { timeout: 30_000 });
  location.replace(find("#password").dataset.returnTo ?? "/");
});
