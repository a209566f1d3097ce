// One bot's name and code, which save themselves.
//
// The server takes a save only on top of the revision that it has. If another tab or computer got
// there first, what it wrote is kept as a version, and then this one's is saved.

import { ApiError } from "../api.js";
import { messageOf, sleep, toast } from "../dom.js";
import { isolate, t } from "../messages.js";
import { call, isTemporary } from "./calls.js";
import { newDraftKey, randomId, removeDraft, writeDraft } from "./drafts.js";

/** @typedef {import("../../../types/api.js").WorkshopBot} Stored */

/** Typing is saved this often. */
const PAUSE_MS = 400;
const RETRY_MS = 2000;
/** An edit that removes more than this keeps the code before it as a version. */
const LARGE_REMOVAL_CHARACTERS = 200;

/** Whether much is gone, and has not merely been moved or indented. @param {string} before @param {string} after */
function isLargeRemoval(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 1];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end <= shorter && before[before.length - end] === after[after.length - end]) end++;
  const changed = before.slice(start, before.length - end + 1).split("\n");
  if (changed.join("").length <= LARGE_REMOVAL_CHARACTERS) return false;
  const gone = changed.filter((line) => !after.includes(line.trim()));
  return gone.join("").length > LARGE_REMOVAL_CHARACTERS;
}

export class SavedBot extends EventTarget {
  /**
   * `new` is a starter that nobody has touched, and `waiting` means that the server is out of reach.
   * @type {"new" | "saved" | "saving" | "waiting" | "refused"}
   */
  state;
  /** Why the server refused. */
  refusal = "";
  /** Whether what is unsaved would outlast the tab. */
  hasDraft = false;
  /** The last that is known of the server's copy. */
  #stored;
  /** Code that was sent with no answer, and so may be the server's. @type {Set<string>} */
  #unanswered = new Set();
  /** Code that is still to be kept as versions, each with the key of its draft. @type {{ code: string, key: string }[]} */
  #versions = [];
  #draftKey = newDraftKey();
  #hasChanges = false;
  /** @type {Promise<void> | null} */
  #saving = null;
  #isDeleted = false;

  /** With revision 0, the server does not have it. @param {Stored} stored */
  constructor(stored) {
    super();
    this.id = stored.id;
    this.name = stored.name;
    this.code = stored.code;
    this.#stored = stored;
    this.state = stored.revision > 0 ? "saved" : "new";
  }

  /** @param {string} name @param {string} code */
  static create(name, code, id = randomId()) {
    return new SavedBot({ id, name, code, revision: 0, saved_at: 0 });
  }

  get revision() {
    return this.#stored.revision;
  }

  /** @param {{ name?: string, code?: string }} changes */
  edit({ name = this.name, code = this.code }) {
    if (name === this.name && code === this.code) return;
    if (this.state !== "new" && isLargeRemoval(this.code, code)) this.keepVersion();
    [this.name, this.code] = [name, code];
    this.save();
  }

  /** Starts to save it as it is. */
  save() {
    this.#hasChanges = true;
    this.#writeDraft();
    this.#startSaving();
  }

  keepVersion(code = this.code) {
    if (this.#versions[this.#versions.length - 1]?.code === code) return;
    const [{ id, name, revision }, key] = [this, newDraftKey()];
    this.#versions.push({ code, key });
    writeDraft(key, { id, name, code, revision, isVersion: true });
    if (this.state === "new") this.save();
    else this.#startSaving();
  }

  /** Waits until the server has everything or has refused it, but not for long. */
  async settle() {
    await Promise.race([this.#saving, sleep(3000)]);
  }

  /** Takes up what a tab left unsaved. Whichever code is older becomes a version. @param {import("./drafts.js").Draft} draft */
  recover({ key, name, code, revision, writtenAt, isVersion }) {
    // Its room in the storage is needed for the draft that replaces it.
    removeDraft(key);
    const isOutdated = revision !== this.revision && writtenAt < this.#stored.saved_at;
    if (isVersion || (isOutdated && code !== this.code)) return this.keepVersion(code);
    const wouldBeLost = this.#hasChanges || revision !== this.revision;
    if (code !== this.code && wouldBeLost) this.keepVersion();
    [this.name, this.code] = [name, code];
    this.save();
  }

  /** Takes up what another tab has saved, unless this one has changes of its own. @param {Stored} stored */
  catchUp(stored) {
    if (this.state !== "saved" || stored.revision <= this.revision) return;
    [this.#stored, this.name, this.code] = [stored, stored.name, stored.code];
    this.#setState("saved");
  }

  async delete() {
    await this.settle();
    if (this.state !== "new") {
      await call("DELETE", `bots/${this.id}`).catch((error) => {
        if (error.code !== "not_found") throw error;
      });
    }
    this.#isDeleted = true;
    for (const key of [this.#draftKey, ...this.#versions.map(({ key }) => key)]) removeDraft(key);
  }

  #writeDraft() {
    const { id, name, code, revision } = this;
    this.hasDraft = !this.#isDeleted && writeDraft(this.#draftKey, { id, name, code, revision });
  }

  /** @param {SavedBot["state"]} state */
  #setState(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }

  #startSaving() {
    this.#saving ??= this.#saveAll();
    if (this.#hasChanges) this.#setState(this.state === "waiting" ? "waiting" : "saving");
  }

  async #saveAll() {
    await sleep(PAUSE_MS);
    while ((this.#hasChanges || this.#versions.length > 0) && !this.#isDeleted) {
      try {
        // A bot must exist before it can have versions, and code must be kept before it is replaced.
        if (this.revision > 0 && this.#versions.length > 0) await this.#sendVersion();
        else await this.#sendChanges();
        if (this.#hasChanges) await sleep(PAUSE_MS);
      } catch (error) {
        if (!(await this.#canGoOn(error))) break;
      }
    }
    this.#saving = null;
    if (!this.#hasChanges && this.state !== "refused") this.#setState("saved");
  }

  async #sendVersion() {
    const [{ code, key }] = this.#versions;
    await call("POST", `bots/${this.id}/versions`, { code });
    this.#versions.shift();
    removeDraft(key);
  }

  async #sendChanges() {
    const { name, code, revision } = this;
    this.#unanswered.add(code);
    try {
      this.#stored = await call("PUT", `bots/${this.id}`, { name, code, revision });
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") return this.#meetOtherSave();
      throw error;
    }
    this.#unanswered.clear();
    // The server tidies a name.
    if (this.name === name) this.name = this.#stored.name;
    this.#hasChanges = this.code !== code || this.name !== this.#stored.name;
    if (this.#hasChanges) this.#writeDraft();
    else removeDraft(this.#draftKey);
    this.#setState(this.#hasChanges ? "saving" : "saved");
  }

  async #meetOtherSave() {
    /** @type {Stored} */
    const other = await call("GET", `bots/${this.id}`);
    if (other.code !== this.#stored.code && !this.#unanswered.has(other.code)) {
      await call("POST", `bots/${this.id}/versions`, { code: other.code });
      toast(t("workshop-other-changes", { name: isolate(this.name) }));
    }
    if (this.name === this.#stored.name) this.name = other.name;
    this.#stored = other;
  }

  /** Deals with a failed request. @param {unknown} error */
  async #canGoOn(error) {
    if (isTemporary(error)) {
      if (this.#hasChanges) this.#setState("waiting");
      await sleep(RETRY_MS);
    } else if (error instanceof ApiError && error.code === "not_found") {
      // It was deleted in another tab, but is wanted in this one. Or else its id is not free.
      if (this.revision === 0) this.id = randomId();
      this.#stored = { ...this.#stored, revision: 0 };
      this.save();
    } else {
      this.refusal = messageOf(error);
      this.#setState("refused");
      return false;
    }
    return true;
  }
}
