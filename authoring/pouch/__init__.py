"""The studio of Feel & Find."""
