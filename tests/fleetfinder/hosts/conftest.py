import sys

import pytest


@pytest.fixture(autouse=True)
def main_module_is_put_back(monkeypatch):
    """Streamlit makes its script the main module, which every process that a later test spawns would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
