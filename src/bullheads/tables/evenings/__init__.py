"""A club's evening of several tables: its rounds, seating and standings. A tournament is one too."""
