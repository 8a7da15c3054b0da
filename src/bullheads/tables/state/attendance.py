"""Who is connected to a table, and since when."""

from collections.abc import Set

from bullheads.tables.state.table import Person, Table


class Attendance:
    def __init__(self) -> None:
        self.present: Set[str] = frozenset()
        self.write_failed = False  # a write has failed, and the clock has not been restarted since
        # Since when there has always been a person here, and someone with a seat. None while there is not.
        self.anyone_here_since: float | None = None
        self.player_here_since: float | None = None
        self._changed_at: dict[str, float] = {}

    def note(self, table: Table, connected: Set[str], now: float) -> bool:
        """Take in the keys that are connected now. True if that is news."""
        keys = {person.key: person for person in table.with_keys}
        present = frozenset(key for key in connected if key in keys)
        anyone = any(not keys[key].guest for key in present)
        self.anyone_here_since = _since(self.anyone_here_since, anyone, now)
        self.player_here_since = _since(self.player_here_since, _is_a_player_here(table, present), now)
        if present == self.present:
            return False
        self._changed_at = {key: at for key, at in self._changed_at.items() if key in keys}
        self._changed_at.update(dict.fromkeys(present ^ frozenset(self.present), now))
        self.present = present
        return True

    def away_since(self, person: Person, missed_from: float | None) -> float | None:
        """When the others began to miss someone. Time for which they were away too does not count."""
        if person.key is None or person.key in self.present or missed_from is None:
            return None
        return max(self._changed_at.get(person.key, 0.0), missed_from)


def deserted(table: Table, present: Set[str]) -> bool:
    """Whether a game is waiting for any of its players to connect."""
    return table.playing and not runs_unattended(table) and not _is_a_player_here(table, present)


def runs_unattended(table: Table) -> bool:
    """A slow game does, until its last player has left for good. In a round it goes on even then."""
    return table.settings.slow and (
        table.round is not None or any(table.people[id].key for id in table.seats)
    )


def _is_a_player_here(table: Table, present: Set[str]) -> bool:
    """A round's table goes on without them, as the other tables wait for it.

    Guest bots count only among themselves, or they would play on through everyone's break.
    """
    players = [person for id in table.seats if (person := table.people[id]).key]
    people = [person for person in players if not person.guest]
    return table.round is not None or any(person.key in present for person in people or players)


def _since(began: float | None, holds: bool, now: float) -> float | None:
    if not holds:
        return None
    return now if began is None else began
