"""A club's evening of several tables: its rounds, their seating, and the standings. A tournament is one too."""
