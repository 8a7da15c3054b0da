"""The reasons, hints and reviews of the row games."""
