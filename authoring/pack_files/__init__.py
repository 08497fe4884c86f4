"""Pack files on their way into the site, and out of it."""
