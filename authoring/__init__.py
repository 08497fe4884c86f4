"""Packs, drafts and versions: the studio where editors make them."""
