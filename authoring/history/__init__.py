"""A pack's versions: what changed, going back, unpublishing and the bin."""
