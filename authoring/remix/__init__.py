"""Licences, credit, and making a pack from other packs."""
