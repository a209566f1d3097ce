import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.FOURLINE_BINARY ??
  fileURLToPath(new URL("../../target/debug/fourline", import.meta.url));

/** All the tests' servers share one copy of the workshop's packages. */
const WORKSHOP_DIR = fileURLToPath(new URL("../../target/workshop", import.meta.url));

/** The real binary, on a free port, with a database of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "fourline-"));
  database = `sqlite://${join(this.folder, "games.db")}`;
  port = 0;
  flags = [];
  env = { ...process.env, FOURLINE_WORKSHOP_DIR: WORKSHOP_DIR };

  async start(flags = this.flags) {
    this.flags = flags;
    const args = ["--listen", `127.0.0.1:${this.port}`, "--database", this.database, ...flags];
    args.push("--log-level", "warn");
    this.process = spawn(BINARY, args, { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.process.stdout)) {
      this.url = line.match(/http:\S+/)[0];
      this.port = new URL(this.url).port;
      return this;
    }
    throw new Error("The server did not start.");
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
