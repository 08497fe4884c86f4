"""Outlines in millimetres: what they are, how a drawing becomes one, and how alike two are."""
