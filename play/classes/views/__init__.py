"""The pages of classes, one file for each."""
