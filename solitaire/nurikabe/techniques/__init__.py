"""The deductions that a person makes, with their sentences. `ladder.py` puts them in order."""
