"""Bots play a draft, as a job, and the Rules page tells how it went."""
