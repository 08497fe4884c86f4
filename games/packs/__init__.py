"""What all packs share, whichever game they are for."""
