"""Bots against bots: the same cards with the seats rotated, on all cores."""
