"""The panel on which a hint is earned, in the town, on the radio and in the riddle."""
