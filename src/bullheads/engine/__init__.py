"""What all the games have in common, as pure functions of their states. Standard library only."""
