"""One seat's position in a row game, as data."""
