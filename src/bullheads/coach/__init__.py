"""What to play, why, and whether it was luck."""
