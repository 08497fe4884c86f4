"""Several people on one draft."""
