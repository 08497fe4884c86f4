"""The screens of a game in pairs."""
