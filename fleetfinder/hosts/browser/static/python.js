// A Python in a worker of its own, seen from the page. worker.js is the other end.

import { pack } from "./downloads.js";
import { inRelease } from "./release.js";
import { StartError } from "./status.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let interpreter;

/** The service worker has it unzipped. Before there is one, it comes from its pack. */
async function fetchInterpreter() {
  const kept =
    navigator.serviceWorker?.controller && (await fetch(inRelease("interpreter.wasm")).catch(console.warn));
  if (kept?.ok) return kept;
  const unzipped = (await pack("interpreter")).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
}

/** Both workers share it. */
function compileInterpreter() {
  return WebAssembly.compileStreaming(fetchInterpreter()).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new StartError("old", error) : error;
  });
}

/** The packs that a page needs. @param {string} page */
function packsOf(page) {
  return page === "game" ? ["libraries", "fleetfinder"] : ["libraries", "fleetfinder", "puzzles"];
}

export class Python {
  /** Calls are answered in their order. @type {{resolve(value: any): void, reject(error: Error): void}[]} */
  waiting = [];
  /** @type {Map<string, Promise<unknown>>} */
  unpacked = new Map();
  /** The size of its heap in bytes, which never shrinks. */
  heap = 0;
  /** @type {Error | null} */
  ended = null;

  /** @param {"Pages" | "Helper"} role A class of worker.py. @param {number} mostHeap In bytes. */
  constructor(role, mostHeap) {
    if (!window.WebAssembly || !window.DecompressionStream)
      throw new StartError("old", "It has no WebAssembly, or cannot unzip.");
    this.role = role;
    this.mostHeap = mostHeap;
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = (event) => this.end(new Error(event.message ?? "A worker did not load."));
    this.worker.onmessage = ({ data: { value, error, heap } }) => {
      if (error) return this.end(new Error(error));
      this.heap = heap;
      this.waiting.shift()?.resolve(value);
    };
    /** @type {Promise<unknown> | undefined} */
    this.started = undefined;
  }

  /** Resolves once it has all that this page needs. @param {string} page */
  async readyFor(page) {
    interpreter ??= compileInterpreter();
    const unpacking = packsOf(page).map((name) => {
      const done = this.unpacked.get(name) ?? pack(name).then((file) => this.call("unpack", file));
      this.unpacked.set(name, done);
      return done;
    });
    this.started ??= Promise.all([interpreter, this.call("load", inRelease("pyodide/")), ...unpacking]).then(
      ([module]) => this.call("start", module, this.role, this.mostHeap),
    );
    await Promise.all([this.started, ...unpacking]);
  }

  /** Any error is the worker's end. @param {string} name @param {unknown[]} args @returns {Promise<any>} */
  call(name, ...args) {
    if (this.ended) return Promise.reject(this.ended);
    this.worker.postMessage({ name, args });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(reason = new Error("The worker was ended.")) {
    this.ended ??= reason;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }
}
