"""`python -m bullheads`."""

from bullheads.cli import main

if __name__ == "__main__":
    main()
