"""The techniques that a what-if may use, compiled and without words. Importing this loads numba.

It must never find what the worded techniques cannot, since they have to explain whatever it refutes.
"""

from solitaire.nurikabe.compiled.rounds import CompiledSearch

__all__ = ["CompiledSearch"]
