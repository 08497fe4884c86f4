"""Riddles and face sheets on paper, for any town pack."""
