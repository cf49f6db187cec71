"""The engines as WebAssembly, beside the native ones."""
