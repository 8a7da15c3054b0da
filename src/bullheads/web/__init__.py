"""Routes, sockets, templates and static files."""
