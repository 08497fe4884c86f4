"""Turns what the screen draws into pictures that need nothing else, in colour or in lines."""
