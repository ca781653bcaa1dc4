"""What every game is built from. Nothing here knows a game, and nothing here is public."""
