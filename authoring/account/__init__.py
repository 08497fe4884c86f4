"""What an account has to do with packs: its storage, its data, its end, and who runs the site."""
