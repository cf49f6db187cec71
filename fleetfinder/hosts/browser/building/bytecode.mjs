// Compiles the sources in a folder with Pyodide's own Python: node bytecode.mjs PYODIDE FOLDER SCRIPT

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(script);
