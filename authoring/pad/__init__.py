"""The drawing pad, on which an editor draws a figure or a house."""
