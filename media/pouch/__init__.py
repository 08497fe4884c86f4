"""Pictures of Feel & Find's figures."""
