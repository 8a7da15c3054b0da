"""The bots that know 11 nimmt!."""
