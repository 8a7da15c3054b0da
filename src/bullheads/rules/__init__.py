"""The games, as pure functions of their states. Standard library only."""
