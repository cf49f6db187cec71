// Runs Pyodide, and passes calls on to worker.py. python.js is the other end.

import { filesIn } from "./tar.js";

/** With one seed, a hash that a pickle carries is right in both workers. */
const ENVIRONMENT = { PYTHONPATH: "/lib/python3.14", PYTHONHASHSEED: "0", FLEETFINDER_KERNELS: "/kernels" };

/** Pyodide's own interfaces, which are not worth a dependency of the type check. @type {any} */
let modules;
/** @type {any} */
let pyodide;
/** A `Pages` or a `Helper`. @type {any} */
let python;
/** @type {WebAssembly.Memory | undefined} */
let memory;
/** The files that came before there was a file system. @type {[string, Uint8Array][]} */
const early = [];

/** @type {Record<string, (...args: any[]) => unknown>} */
const calls = {
  /** @param {string} folder */
  async load(folder) {
    const [loader, runtime, lock] = await Promise.all([
      import(`${folder}pyodide.js`),
      import(`${folder}pyodide.asm.js`),
      fetch(`${folder}pyodide-lock.json`).then((response) => response.json()),
    ]);
    const options = { indexURL: folder, createPyodideModule: runtime.default, lockFileContents: lock };
    modules = { loadPyodide: loader.loadPyodide, options };
  },

  /** @param {Blob} pack */
  async unpack(pack) {
    const unzipped = new Response(pack.stream().pipeThrough(new DecompressionStream("gzip")));
    const files = filesIn(new Uint8Array(await unzipped.arrayBuffer()));
    if (pyodide) writeFiles(pyodide.FS, files);
    else early.push(...files);
    pyodide?.runPython("import sys; sys.path_importer_cache.clear()");
  },

  /** @param {WebAssembly.Module} interpreter @param {string} role @param {number} mostHeap */
  async start(interpreter, role, mostHeap) {
    pyodide = await new Promise((resolve, reject) => {
      // Pyodide would fetch its interpreter and its library, which are here already.
      self.fetch = async () => new Response();
      WebAssembly.instantiateStreaming = async (_source, imports) => {
        const instantiating = WebAssembly.instantiate(interpreter, imports);
        instantiating.catch(reject); // Pyodide would only warn, and wait for ever.
        const instance = await instantiating;
        memory = limited(/** @type {WebAssembly.Memory} */ (instance.exports.memory), mostHeap);
        return { module: interpreter, instance };
      };
      const fsInit = (/** @type {any} */ disk) => writeFiles(disk, early.splice(0));
      modules.loadPyodide({ ...modules.options, fsInit, env: ENVIRONMENT }).then(resolve, reject);
    });
    python = pyodide.pyimport("fleetfinder.hosts.browser.worker")[role]();
  },

  answer: (page, message) => python.answer(page, message),
  nextJob: () => fromPython(python.next_job()),
  take: (number, outcome) => python.take(number, outcome),
  prepare: (page) => python.prepare(page),
  run: (job, permit) => fromPython(python.run(job, () => isRevoked(permit))),
};

/** @param {any} disk @param {[string, Uint8Array][]} files */
function writeFiles(disk, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) disk.mkdirTree(`/${folder}`);
  for (const [path, bytes] of files) disk.writeFile(`/${path}`, bytes, { canOwn: true });
}

/**
 * Past the limit Python raises MemoryError, where a phone would close the tab.
 * @param {WebAssembly.Memory} heap
 * @param {number} mostBytes
 */
function limited(heap, mostBytes) {
  const PAGE_BYTES = 65_536;
  const grow = heap.grow.bind(heap);
  heap.grow = (/** @type {number} */ pages) => {
    if (heap.buffer.byteLength + pages * PAGE_BYTES > mostBytes) throw new RangeError("The heap is full.");
    return grow(pages);
  };
  return heap;
}

/** @param {any} proxy */
function fromPython(proxy) {
  const value = proxy?.toJs();
  proxy?.destroy();
  return value;
}

/**
 * A worker that is computing gets no messages, and shared memory needs headers that file servers do not
 * send. But it can try a blob's address, which the page revokes to call the work off.
 * @param {string} permit
 */
function isRevoked(permit) {
  const request = new XMLHttpRequest();
  request.open("GET", permit, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

let turn = Promise.resolve();
self.onmessage = ({ data: { name, args } }) => {
  turn = turn.then(async () => {
    try {
      const value = await calls[name]?.(...args);
      self.postMessage({ value, heap: memory?.buffer.byteLength ?? 0 });
    } catch (error) {
      self.postMessage({ error: String(Object(error).message ?? error) });
    }
  });
};
