"""The studio's views."""
