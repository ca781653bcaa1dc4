"""The parts of play.py: the session, the screen, its words, and saved deals."""
