"""The row games: 6 nimmt! and its editions."""
