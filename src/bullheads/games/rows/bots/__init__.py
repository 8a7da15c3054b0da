"""The bots that know the row games."""
