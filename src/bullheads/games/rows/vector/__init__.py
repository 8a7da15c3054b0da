"""Many whole games at once in the simulator, for the vector environment."""
