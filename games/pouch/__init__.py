"""Feel & Find: feel the pouches, and open the one that holds the figure on the card."""
