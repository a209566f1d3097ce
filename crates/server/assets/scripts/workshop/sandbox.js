// A Python in a sandbox of its own. A bot may be hostile, so nothing that comes back is trusted.

import { t } from "../messages.js";
import { setup } from "./setup.js";

/**
 * @typedef {object} Outcome
 * @property {Record<string, unknown>} answer of `browser.py`, or only a `cause` if it gave none
 * @property {string} log what the bot printed
 * @property {number} ms
 */

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
/** A slow laptop takes about ten seconds. */
const START_MS = 120_000;
/** How long a request may go on once it has been stopped. Most end by then, which saves a restart. */
const AFTER_STOP_MS = 150;
/** The worker sends fewer, unless a bot has taken it over. */
const MOST_MESSAGES = 5000;
const MOST_CHARACTERS = 4096;

/** @type {Promise<{ script: string, files: Record<string, ArrayBuffer>, snapshot?: unknown }> | null} */
let downloads = null;
/** @type {Promise<Sandbox> | null} */
let spare = null;

/** The page fetches for the sandboxes, which may make no request, and whose own would not be cached. */
async function download() {
  const get = async (/** @type {string} */ address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    return response.arrayBuffer();
  };
  try {
    const [script, browser, ...pyodide] = await Promise.all([
      get(`${setup.sandbox}worker.js`),
      get(`${setup.sandbox}browser.py`),
      ...PYODIDE_FILES.map((name) => get(setup.pyodide + name)),
    ]);
    const files = Object.fromEntries(PYODIDE_FILES.map((name, index) => [name, pyodide[index]]));
    files["browser.py"] = browser;
    files["host.py"] = new TextEncoder().encode(setup.host).buffer;
    return { script: new TextDecoder().decode(script), files };
  } catch {
    downloads = null;
    throw new Error(t("workshop-python-not-loaded"));
  }
}

/** Text from a sandbox, of a bounded length. Half a character would make JSON that the server refuses. @param {unknown} value */
export const textOf = (value) =>
  typeof value === "string"
    ? value.slice(0, MOST_CHARACTERS).replace(/\p{Surrogate}/gu, "\uFFFD")
    : "";

export class Sandbox {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true });
  #channel = new MessageChannel();
  isClosed = false;

  static async start() {
    downloads ??= download();
    const [message, sandbox] = [await downloads, new Sandbox()];
    // A frame does not say if its page fails to load, so a lost network is looked for first.
    const page = await fetch("/workshop/sandbox").catch(() => null);
    if (!page?.ok) throw new Error(t("workshop-python-not-loaded"));
    const frame = sandbox.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.src = "/workshop/sandbox";
    frame.onload = () => frame.contentWindow?.postMessage(message, "*", [sandbox.#channel.port2]);
    document.body.append(frame);
    const { answer } = await sandbox.#nextAnswer(START_MS);
    // No bot has run in it yet, so this one answer can be trusted.
    message.snapshot ??= answer.snapshot;
    if (answer.isReady) return sandbox;
    sandbox.close();
    console.error(answer);
    throw new Error(t("workshop-cannot-start"));
  }

  /**
   * Python cannot be interrupted, so one that is late is closed.
   * @param {object} request @param {number} limitMs @param {AbortSignal} signal
   */
  ask(request, limitMs, signal) {
    this.#channel.port1.postMessage(request);
    return this.#nextAnswer(limitMs, signal);
  }

  /** Removing the frame ends its worker. */
  close() {
    this.isClosed = true;
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /** @param {number} limitMs @param {AbortSignal} [signal] @returns {Promise<Outcome>} */
  #nextAnswer(limitMs, signal) {
    const [port, began] = [this.#channel.port1, performance.now()];
    let [head, tail, messages] = ["", "", 0];
    return new Promise((resolve) => {
      const end = (/** @type {Outcome["answer"]} */ answer) => {
        timers.forEach(clearTimeout);
        signal?.removeEventListener("abort", hurry);
        // A Python that speaks unasked has been taken over.
        port.onmessage = () => this.close();
        if (answer.isFatal || answer.cause === "memory") this.close();
        resolve({ answer, log: head + tail, ms: performance.now() - began });
      };
      const giveUp = () => end({ cause: "timeout", isFatal: true });
      const timers = [setTimeout(giveUp, limitMs)];
      const hurry = () => timers.push(setTimeout(giveUp, AFTER_STOP_MS));
      signal?.addEventListener("abort", hurry);
      port.onmessage = ({ data }) => {
        if (!data?.log) return end(Object(data?.answer));
        if (++messages > MOST_MESSAGES) return end({ cause: "exit", isFatal: true });
        head = textOf(head + textOf(data.log.head));
        const gap = data.log.isCut ? `\n${t("workshop-prints-cut")}\n` : "";
        if (data.log.tail) tail = gap + textOf(data.log.tail);
      };
    });
  }
}

/** Starts a Python before it is needed, since that takes seconds. */
export function warmSpare() {
  spare ??= Sandbox.start();
  const starting = spare;
  starting.catch(() => {
    if (spare === starting) spare = null;
  });
  return starting;
}

/** A Python in which no bot has run. */
export async function takeSandbox() {
  const taken = warmSpare();
  spare = null;
  const sandbox = await taken;
  // The next starts only now, and after a pause, so that it does not slow this one's first game.
  setTimeout(warmSpare, 500);
  return sandbox;
}
