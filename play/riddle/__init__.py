"""The screens of just the riddle, and the wall of cards that it shares with pairs."""
