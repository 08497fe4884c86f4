"""Files from which a 3D printer or a cutter makes a pack's figures."""
