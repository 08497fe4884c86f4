"""Tags that give the Figures page its photos."""
