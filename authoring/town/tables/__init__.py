"""A cast as a table: read from a file or pasted cells, previewed, imported, and written back."""
