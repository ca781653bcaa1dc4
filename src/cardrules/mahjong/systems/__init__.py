"""The systems of scoring, one file each, and the facts that they count."""
