"""The studio’s part for recordings, which the games share."""
