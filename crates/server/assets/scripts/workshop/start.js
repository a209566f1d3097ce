// Loads the workshop. Its imports fail in a browser that is too old, or if the network goes.

import { find, setText } from "../dom.js";
import { t } from "../messages.js";
import { warmSpare } from "./sandbox.js";

// Python takes longest, so it begins first.
warmSpare();

import("./page.js").catch((error) => {
  setText(find("#status"), t("workshop-cannot-start"));
  console.error(error);
});
