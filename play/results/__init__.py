"""What came of lessons and packs, and the end of idle rooms. Nothing here is about a person."""
