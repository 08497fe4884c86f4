"""A whole site in one file, and the way back: docs/reference/backups.md."""
