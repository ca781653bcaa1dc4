"""What the rules of Erqishi say to a player, in English and Chinese."""
