"""The games again, compiled and written to be fast. Property tests hold them to `rules`."""
