// An event's bots share one computer, and all get the same share of it.

import { LOAD_MS, Runner } from "../../workshop/runner.js";

/** A time limit that ran out this late was not watched: the computer slept, or the tab was frozen. */
const SLEPT_MS = 3000;

/** Lets a number of tasks run at once, in the order in which they came. */
class Semaphore {
  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];
  #free;

  /** @param {number} permits */
  constructor(permits) {
    this.#free = permits;
  }

  /** @template T @param {() => Promise<T>} task */
  async run(task) {
    if (this.#free-- <= 0) await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      this.#free++;
      this.#waiting.shift()?.();
    }
  }
}

// fallback: two cores are assumed
const cores = navigator.hardwareConcurrency ?? 2;
/** Half of the cores are left to the page, the server if it is on this computer, and loading. */
export const MOST_THINKING = Math.max(1, Math.floor(cores / 2));
const thinking = new Semaphore(MOST_THINKING);
const loading = new Semaphore(1);

/** Waits for its share of the processor before its clock starts. */
export class EventRunner extends Runner {
  /** Whether the computer seems to have stood still during the last call. */
  wasInterrupted = false;

  /** @override @type {Runner["begin"]} */
  begin(program, seed, signal) {
    return loading.run(() => this.#watch(LOAD_MS, super.begin(program, seed, signal)));
  }

  /** @override @type {Runner["move"]} */
  move(given, timeMs, signal) {
    return thinking.run(() => this.#watch(timeMs, super.move(given, timeMs, signal)));
  }

  /** The wall clock, unlike a timer, keeps going in sleep. @template T @param {number} limitMs @param {Promise<T>} call */
  async #watch(limitMs, call) {
    const began = Date.now();
    const result = await call;
    this.wasInterrupted = Date.now() - began > limitMs + SLEPT_MS;
    return result;
  }
}
