"""Lobbies, seats and clocks: who may do what at a table, without HTTP."""
