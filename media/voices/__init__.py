"""The editor’s recordings: making them from any file, and finding those for a line."""
