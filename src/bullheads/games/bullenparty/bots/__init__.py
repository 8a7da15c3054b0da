"""The bots that know Bullenparty."""
