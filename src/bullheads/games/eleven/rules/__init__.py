"""The rules of 11 nimmt!. Standard library only."""
