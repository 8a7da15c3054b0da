"""A table's state machine: commands give entries, and entries give the next table. No I/O."""
