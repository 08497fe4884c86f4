"""Classes: table cards, lessons, and the teacher's live view."""
