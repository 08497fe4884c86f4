"""The page from which a version's figures are fetched as cut files."""
