"""Real things in real pouches, or in one bag: the screen is cards, signal and score."""
