"""The rules of Hornochsen!. Standard library only."""
