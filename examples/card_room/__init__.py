"""A card room for every game in the library. Run it with `python -m examples.card_room`."""
