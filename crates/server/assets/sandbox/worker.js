// Runs one bot in Pyodide. The browser keeps it from everything else (see `sandbox.rs`), and the
// workshop trusts nothing that it says. This file limits its memory and its prints.
//
// Requests are those of `browser.py`. For each it posts `{log}` any number of times, and then
// `{answer}`.

/** Python's heap, and apart from that its files, can each grow to this. */
const MOST_BYTES = 256 * 2 ** 20;
/** As on the command line, this much of the start of a move's prints is kept, and of the end. */
const KEPT_CHARACTERS = 4096;
const PAGE_BYTES = 2 ** 16;
const FLOOD_REPORT_MS = 100;
/** `browser.py` puts the bot's code here. */
const BOT_FOLDER = "/bot";

/** The functions of JavaScript that plain Python needs: files, memory, time, calls and exit. */
const NEEDED_IMPORTS = [
  /^(fd|clock|environ)_|^random_get$|^proc_exit$|^_emscripten_system$/,
  /^__syscall_(?!pipe|socket)|^_try_fcntl64$|^_maybe_poll_async$/,
  /^emscripten_(resize_heap|get_heap_max)$|^_m(un)?map_js$|^_msync_js$/,
  /^emscripten_(date|get)_now$|^_(tzset|timegm|mktime|localtime|gmtime)_js$/,
  /^_Py|^exit$|^_abort_js$|^_?emscripten_runtime_keepalive/,
];

/** Whether a bot may be running, so that only `NEEDED_IMPORTS` work. */
let isSealed = false;

class Forbidden extends Error {}

/**
 * Python can reach JavaScript only through its WebAssembly imports. Through most of them, a bot
 * could take memory past its limit, or go on running in its opponent's time.
 * @param {Record<string, any>} imports
 */
function guardImports(imports) {
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function" || NEEDED_IMPORTS.some((each) => each.test(name))) continue;
    const guarded = (/** @type {unknown[]} */ ...values) => {
      if (isSealed) throw new Forbidden(name);
      return original(...values);
    };
    imports[name] = Object.assign(guarded, original);
  }
}

/** What the bot prints during one request. */
class Log {
  #decoder = new TextDecoder();
  #headLength = 0;
  #tail = "";
  #isCut = false;
  #reportedAt = 0;

  /** @param {MessagePort} port */
  constructor(port) {
    this.port = port;
  }

  /** The start is posted at once, as an endless loop may follow. @param {Int8Array} bytes */
  write(bytes) {
    const text = this.#decoder.decode(bytes, { stream: true });
    const head = text.slice(0, KEPT_CHARACTERS - this.#headLength);
    this.#headLength += head.length;
    if (head) this.port.postMessage({ log: { head } });
    const tail = this.#tail + text.slice(head.length);
    this.#isCut ||= tail.length > KEPT_CHARACTERS;
    this.#tail = tail.slice(-KEPT_CHARACTERS);
    if (performance.now() > this.#reportedAt + FLOOD_REPORT_MS) this.report();
    return bytes.length;
  }

  report() {
    if (!this.#tail) return;
    this.#reportedAt = performance.now();
    this.port.postMessage({ log: { tail: this.#tail, isCut: this.#isCut } });
  }
}

/**
 * Python's memory, page by page. Most pages are blank, and leaving those alone keeps a sandbox small.
 * @typedef {(Uint8Array | null)[]} Snapshot
 */

/** @param {Uint8Array} heap @param {number} page */
function isBlank(heap, page) {
  const words = new Int32Array(heap.buffer, page * PAGE_BYTES, PAGE_BYTES / 4);
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
  return true;
}

/** @param {Uint8Array} heap @returns {Snapshot} */
const takeSnapshot = (heap) =>
  Array.from({ length: heap.length / PAGE_BYTES }, (_, page) =>
    isBlank(heap, page) ? null : heap.slice(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
  );

/** @param {Uint8Array} heap @param {Snapshot} snapshot */
function putBack(heap, snapshot) {
  for (const [page, bytes] of snapshot.entries()) {
    if (bytes) heap.set(bytes, page * PAGE_BYTES);
    else if (!isBlank(heap, page)) heap.fill(0, page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
  }
}

/**
 * CPython, from the files that the workshop has sent. Pyodide's loader is left waiting once that has
 * started: it would go on to import its bridge to JavaScript, which takes a third of the time.
 * @param {Record<string, ArrayBuffer>} files @param {Snapshot} [snapshot]
 * @returns {Promise<any>} Emscripten's module
 */
async function loadPython(files, snapshot) {
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const [loader, runtime] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  globalThis.fetch = async (address) => new Response(files[`${address}`.replace(/.*\//, "")]);

  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports = {}) => {
      guardImports(imports.env);
      const instance = WebAssembly.instantiate(files["pyodide.asm.wasm"], imports);
      // The loader only logs it, if this browser cannot compile the code.
      instance.catch(reject);
      return instance;
    };
    const createPyodideModule = (/** @type {object} */ settings) =>
      new Promise(() => runtime.default(settings).then(resolve, reject));
    // The address only names the files above, and the list of packages is never needed.
    const options = {
      indexURL: "https://pyodide.invalid/",
      lockFileContents: new Promise(() => {}),
    };
    // Given a snapshot of its own kind, the loader makes room for it and does not start Python.
    const _loadSnapshot = snapshot && new ArrayBuffer(snapshot.length * PAGE_BYTES);
    loader.loadPyodide({ ...options, createPyodideModule, _loadSnapshot }).catch(reject);
  });
}

/** Makes Python raise MemoryError, or an OSError for a file, past the limit. @param {any} python */
function limitMemory({ FS, ERRNO_CODES }) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("too large");
    return grow.call(this, pages);
  };

  /** At least what the files hold. They are measured again only when this nears the limit. */
  let fileBytes = 0;
  /** @param {{ usedBytes: number }} file @param {number} size what it may grow to */
  function makeRoom(file, size) {
    const growth = Math.max(0, size - file.usedBytes);
    if (fileBytes + growth > MOST_BYTES) fileBytes = measureFiles(FS);
    if (fileBytes + growth > MOST_BYTES) throw new FS.ErrnoError(ERRNO_CODES.ENOMEM);
    fileBytes += growth;
  }
  const { node, stream } = FS.filesystems.MEMFS.ops_table.file;
  const [{ setattr }, { write }] = [node, stream];
  node.setattr = (/** @type {any} */ file, /** @type {any} */ wanted) => {
    makeRoom(file, wanted.size ?? 0);
    setattr(file, wanted);
  };
  stream.write = (/** @type {any[]} */ ...details) => {
    const [{ node: file }, , , length, position] = details;
    makeRoom(file, position + length);
    return write(...details);
  };
}

/** The bytes in all files, with those that are deleted but still open. @param {any} FS */
function measureFiles(FS) {
  const nodes = new Set([FS.root, ...FS.streams.map((/** @type {any} */ open) => open?.node)]);
  let bytes = 0;
  for (const node of nodes) {
    if (!node) continue;
    if (FS.isDir(node.mode))
      for (const child of Object.values(node.contents ?? {})) nodes.add(child);
    else bytes += node.usedBytes ?? 0;
  }
  return bytes;
}

/** Why Python has been left in the middle of a call. @param {unknown} error */
function causeOf(error) {
  if (error instanceof Forbidden) return "forbidden";
  // The browser's own stack has overflowed. Firefox has another name for that.
  return /^(RangeError|InternalError)/.test(`${error}`) ? "recursion" : "exit";
}

/**
 * Starts a Python, and gives its memory from before any bot. With that as `snapshot`, another starts
 * faster.
 * @param {MessagePort} port @param {Record<string, ArrayBuffer>} files @param {Snapshot} [snapshot]
 */
async function serve(port, files, snapshot) {
  const python = await loadPython(files, snapshot);
  const { FS } = python;
  let log = new Log(port);
  // Standard input, output and error share these functions.
  const terminal = FS.streams[1].stream_ops;
  terminal.read = () => 0;
  terminal.write = (/** @type {any[]} */ ...[, heap, start, length]) =>
    log.write(heap.subarray(start, start + length));

  /** @param {string} statement */
  function run(statement) {
    const text = python.stringToNewUTF8(statement);
    if (python._PyRun_SimpleString(text) !== 0) throw new Error("Python is broken");
    python._free(text);
  }
  for (const name of ["host.py", "browser.py"]) {
    FS.writeFile(`${python.API.sitePackages}/${name}`, new Uint8Array(files[name]));
  }
  FS.mkdir(BOT_FOLDER);
  FS.chdir(BOT_FOLDER);
  if (snapshot) putBack(python.HEAPU8, snapshot);
  else run("import browser; browser.prepare()");
  const clean = snapshot ?? takeSnapshot(python.HEAPU8);
  for (const name of Object.keys(files)) delete files[name];
  limitMemory(python);
  isSealed = true;

  let withImports = clean;
  const streams = [...FS.streams];

  /**
   * Putting Python's memory back starts it afresh, as a fork does on the command line. That is safe
   * because it holds no object of JavaScript's.
   * @param {Snapshot} memory
   */
  function restore(memory) {
    putBack(python.HEAPU8, memory);
    for (const stream of FS.streams) if (stream && !streams.includes(stream)) FS.close(stream);
    FS.chdir(BOT_FOLDER);
  }

  /** @param {{ type: "read" | "load" | "move" }} request */
  function answer(request) {
    if (request.type !== "move") restore(request.type === "read" ? clean : withImports);
    FS.writeFile("/request.json", JSON.stringify(request));
    run("__import__('browser').answer_request()");
    if (request.type === "read") withImports = takeSnapshot(python.HEAPU8);
    return JSON.parse(FS.readFile("/answer.json", { encoding: "utf8" }));
  }

  port.onmessage = ({ data }) => {
    log = new Log(port);
    let outcome;
    try {
      outcome = answer(data);
    } catch (error) {
      outcome = { cause: causeOf(error), isFatal: true };
    }
    log.report();
    port.postMessage({ answer: outcome });
  };
  return snapshot ? undefined : clean;
}

self.onmessage = ({ data: { files, snapshot }, ports: [port] }) => {
  serve(port, files, snapshot).then(
    (made) => port.postMessage({ answer: { isReady: true, snapshot: made } }),
    (error) => port.postMessage({ answer: { error: `${error}` } }),
  );
};
