"""Computer players for any game. Each is shown one seat's view and nothing else."""
