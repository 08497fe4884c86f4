"""Rooms, seats and moves: the pages that players see."""
