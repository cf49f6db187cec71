"""What all the readers share: lines of words, prose around a puzzle, and fleets as they are written."""
