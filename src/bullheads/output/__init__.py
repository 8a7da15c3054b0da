"""What commands and Python functions show: results, progress, and other people's text."""
