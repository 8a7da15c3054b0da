"""The bots that know Hornochsen!."""
