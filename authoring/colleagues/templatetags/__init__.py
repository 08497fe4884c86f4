"""Tags for the pages that show colleagues."""
