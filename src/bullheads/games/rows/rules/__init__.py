"""The rules of the row games. Standard library only."""
