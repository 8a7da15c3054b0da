"""What code that Numba compiles needs, whatever its game."""
