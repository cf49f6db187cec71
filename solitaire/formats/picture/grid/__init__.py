"""Finding the grid: holes between its rules, the lattice that they lie on, and how far the rules go."""
