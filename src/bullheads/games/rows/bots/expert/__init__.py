"""The strongest bot: a learned policy and value, a model of each opponent, and a search of one turn."""
