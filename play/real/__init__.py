"""The player's pages for real pouches and one bag."""
