"""Pictures, words and sound: what the games look like and say."""
