"""What the rules of Big Two say to a player, in English and Chinese."""
