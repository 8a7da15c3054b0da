"""The opponents of Tanz der Hornochsen."""
