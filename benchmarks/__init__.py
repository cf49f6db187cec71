"""Speed and strength, measured. `python -m benchmarks` prints the tables in docs/benchmarks.md."""
