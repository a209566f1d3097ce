import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name that is not localhost, so the browser treats the site as it would one on a LAN. */
export const LAN_HOST = "fourline.test";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    // No other name resolves, so nothing can leave the machine.
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
  ],
};
