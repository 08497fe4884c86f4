"""The studio’s part for recordings, which both games share."""
