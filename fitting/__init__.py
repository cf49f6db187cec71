"""The scripts behind every fitted number in the product. Run one as `python -m fitting.NAME`."""
