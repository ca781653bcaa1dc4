"""A referee for servers in other languages: JSON Lines on standard input and output."""
