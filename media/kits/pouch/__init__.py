"""The kit of Feel & Find."""
