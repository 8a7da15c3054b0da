"""Running tables in a server: opening, committing and sharing them."""
