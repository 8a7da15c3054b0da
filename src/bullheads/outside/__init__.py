"""Bots of your own, and the names that stand for any bot. The server calls none of this."""
