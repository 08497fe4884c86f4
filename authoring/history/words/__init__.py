"""What changed between two states of a pack, in plain words."""
