"""The rules of Bullenparty. Standard library only."""
