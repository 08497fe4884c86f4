"""Pack files in the browser: looking into one, importing it, playing it, and downloads."""
