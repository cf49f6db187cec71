"""Kernels for the browser: the same functions, compiled ahead to WebAssembly.

`lowering` turns one kernel into an object file. `building` links them all with `module.c` into an extension
module for Pyodide. There, `calling` stands in for the decorators. `signatures` says what a kernel takes.
"""

MODULE, SIGNATURES = "kernels.so", "kernels.json"
"""The files that are built."""
