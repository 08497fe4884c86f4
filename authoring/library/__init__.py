"""What the site lists, how it is found, and what an operator lets in."""
