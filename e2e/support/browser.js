import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name that is not localhost, so the browser treats the site as it would one on a LAN. */
export const LAN_HOST = "fourline.test";

/** The path of the first of these programs that is on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The shell is Chromium with no window around the page, so a visitor costs it half as much. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram(...CHROMIUMS),
  args: [
    // The shell then gives sites and sandboxed frames their own processes, as the browser does.
    "--site-per-process",
    // No other name resolves, so nothing can leave the machine.
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
  ],
};
