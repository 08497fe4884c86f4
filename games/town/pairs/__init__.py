"""In pairs: one child keeps a secret card, and the other asks aloud and turns cards."""
