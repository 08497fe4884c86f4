"""Photos, pen drawings and SVGs on their way into a draft, and correcting their outlines."""
