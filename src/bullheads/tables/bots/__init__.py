"""When and where a table's bots and its coach think."""
