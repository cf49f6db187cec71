"""Entering single shots: marks, sinkings and wrecks, and the repair of a slip."""
