"""Earn the hint: which question is asked, what is seen of it, and whether it is answered."""
