"""Bots against bots, on all cores: a match at one table, or a league at many."""
