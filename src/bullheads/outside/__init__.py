"""Bots of your own, and the names that stand for any bot. The server imports none of this."""
