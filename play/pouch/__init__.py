"""The player's pages of Feel & Find."""
