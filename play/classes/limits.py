"""How much a teacher may have. docs/reference/classes.md states each of these."""

CLASSES = 50
NAME_LENGTH = 60
TABLES = 30
#: Lessons of one class that are not finished.
OPEN_LESSONS = 12
LEAST_MINUTES = 5
MOST_MINUTES = 240
