"""Lets the tablets in a room reach a site that runs on the teacher's own computer."""
