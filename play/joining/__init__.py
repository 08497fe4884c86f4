"""Brings further devices into a room, and keeps a game going when one leaves."""
