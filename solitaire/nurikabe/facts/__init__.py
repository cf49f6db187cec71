"""What the techniques know of a board: its islands, their reach and shapes, and the evidence for each."""
