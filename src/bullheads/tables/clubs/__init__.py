"""Clubs: one lasting link for a group, with its table, past games and standings."""
