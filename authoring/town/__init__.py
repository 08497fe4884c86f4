"""The studio of Lost Pets."""
