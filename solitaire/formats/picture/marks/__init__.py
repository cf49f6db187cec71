"""What is printed in a square or beside the grid: digits, and pieces of ships."""
