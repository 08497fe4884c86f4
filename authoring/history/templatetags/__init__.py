"""Tags for the Share page."""
