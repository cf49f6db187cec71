// Reads the plain tar archives that the build writes. Pyodide's own reader needs Python to be up.

const BLOCK = 512;

/** Each file's path and contents. Nothing is copied. @param {Uint8Array} archive */
export function filesIn(archive) {
  const decoder = new TextDecoder();
  const field = (/** @type {number} */ start, /** @type {number} */ length) =>
    decoder.decode(archive.subarray(start, start + length)).replace(/\0.*/s, "");
  /** @type {[string, Uint8Array][]} */
  const files = [];
  for (let header = 0; archive[header]; ) {
    const [name, folder] = [field(header, 100), field(header + 345, 155)];
    const [start, size] = [header + BLOCK, Number.parseInt(field(header + 124, 12), 8)];
    files.push([folder ? `${folder}/${name}` : name, archive.subarray(start, start + size)]);
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
