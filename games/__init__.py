"""The rules of every game: pure, seeded and free of Django."""
