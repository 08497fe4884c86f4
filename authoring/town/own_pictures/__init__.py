"""Pictures that an editor uploads for a town: for one place, or for many children at once."""
