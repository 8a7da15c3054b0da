"""The rules of Tanz der Hornochsen. Standard library only."""
