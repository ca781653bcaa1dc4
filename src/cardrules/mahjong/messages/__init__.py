"""What the rules of mahjong say to a player, in English and Chinese."""
