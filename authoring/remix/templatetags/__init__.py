"""Template tags of remixing."""
