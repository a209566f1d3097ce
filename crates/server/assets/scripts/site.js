// The switches in every page's masthead.

import { find, preferences } from "./dom.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const [dark, mute] = [find("#dark"), find("#mute")];

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);

function showSwitches() {
  dark.ariaPressed = `${isDark()}`;
  mute.ariaPressed = `${preferences.get("muted") === "true"}`;
}

dark.addEventListener("click", () => {
  // Choosing the system's own theme goes back to following it.
  const theme = isDark() ? "light" : "dark";
  root.dataset.theme = (theme === "dark") === systemIsDark.matches ? "" : theme;
  preferences.set("theme", root.dataset.theme);
  showSwitches();
});
mute.addEventListener("click", () => {
  preferences.set("muted", `${mute.ariaPressed !== "true"}`);
  showSwitches();
});
systemIsDark.addEventListener("change", showSwitches);
addEventListener("storage", showSwitches);
showSwitches();

// A page that the Back button brings out of the browser's cache would show games as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
