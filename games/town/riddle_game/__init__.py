"""Just the riddle: a wall of cards and the pack's hints, with no board."""
