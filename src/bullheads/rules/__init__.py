"""The games, as pure functions of their states. Standard library only; `record_file` alone does I/O."""
