"""Queries on games' reviews."""

from typing import Any

from sqlalchemy import Connection, insert, select, update

from bullheads.storage.schema import results, reviews


def load(connection: Connection, code: str, number: int) -> dict[str, Any] | None:
    query = select(reviews.c.body).where(reviews.c.table_code == code, reviews.c.game == number)
    body: dict[str, Any] | None = connection.scalar(query)
    return body


def save(connection: Connection, code: str, number: int, review: dict[str, Any]) -> None:
    """Also gives a club's results their luck and decisions: in bulls a deal, where more is better."""
    connection.execute(insert(reviews).values(table_code=code, game=number, body=review))
    for seat, player in enumerate(review["players"]):
        scale = (1 if review["most_wins"] else -1) / len(player["deals"])
        own = (results.c.table_code == code, results.c.game == number, results.c.seat == seat)
        figures = {name: scale * player[name] for name in ("luck", "decisions")}
        connection.execute(update(results).where(*own).values(figures))
