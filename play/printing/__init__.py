"""The page on which a version is printed or cut."""
