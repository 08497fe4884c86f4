"""Reads a pasted list of questions, in the shapes in which teachers keep them."""
