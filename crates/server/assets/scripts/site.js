// What every page has: the masthead's switches and menus, and the way to sign in.

import { replaceAddress, showNotice } from "./address.js";
import { send } from "./api.js";
import { find, preferences, toast } from "./dom.js";
import "./menu.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const [dark, mute] = [find("#dark"), find("#mute")];

const systemTheme = () => (systemIsDark.matches ? "dark" : "light");
const isMuted = () => preferences.get("muted") === "true";

function showSwitches() {
  root.dataset.theme = preferences.get("theme") || systemTheme();
  dark.setAttribute("aria-pressed", `${root.dataset.theme === "dark"}`);
  mute.setAttribute("aria-pressed", `${isMuted()}`);
}

dark.addEventListener("click", () => {
  // Choosing the system's own theme goes back to following it.
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  preferences.set("theme", theme === systemTheme() ? "" : theme);
  showSwitches();
});
mute.addEventListener("click", () => {
  preferences.set("muted", `${!isMuted()}`);
  showSwitches();
});
systemIsDark.addEventListener("change", showSwitches);
addEventListener("storage", showSwitches);
showSwitches();
showNotice();

// Pages such as the analysis board change their address, and sign-in must come back to that.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest('a[href^="/sign-in?"]');
  if (!link || /^\/(sign-in|auth)/.test(location.pathname)) return;
  const here = location.pathname + location.search + location.hash;
  link.setAttribute("href", `/sign-in?return_to=${encodeURIComponent(here)}`);
});

// The page is loaded again in place, so that Back never steps through languages.
for (const choice of document.querySelectorAll("#languages [lang]")) {
  const tag = choice.getAttribute("lang");
  choice.addEventListener("click", async () => {
    try {
      await send("POST", `/language/${tag}`);
    } catch (error) {
      return toast(error);
    }
    const { pathname, search, hash } = location;
    const [, named, rest] = pathname.match(`^(/${root.lang}(?=/))?(.*)`) ?? [];
    // With no cookie to hold the language, only the address can.
    // fallback: where Safari always says true, the language stays as it was
    const prefix = named || !navigator.cookieEnabled ? `/${tag}` : "";
    replaceAddress(prefix + rest + search + hash);
    location.reload();
  });
}

// A page that the Back button brings out of the browser's cache would show games as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
