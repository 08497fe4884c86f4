"""Editors, and the ways in which they sign in."""
