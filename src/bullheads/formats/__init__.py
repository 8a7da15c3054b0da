"""Games as data and as files."""
