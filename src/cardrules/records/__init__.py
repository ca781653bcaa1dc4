"""Records: writing them, reading them, and finding them in files."""
