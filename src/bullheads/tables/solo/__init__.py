"""Tables for one person: the guided deal and the daily deal."""
