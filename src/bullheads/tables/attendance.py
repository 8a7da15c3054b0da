"""Who is connected to a table, and since when."""

from collections.abc import Set

from bullheads.tables.table import Person, Table


class Attendance:
    def __init__(self) -> None:
        self.present: Set[str] = frozenset()
        self.hindered = False  # a write has failed, and the clock has not been restarted since
        self._changed_at: dict[str, float] = {}
        self._woke_at: float | None = None

    def note(self, table: Table, connected: Set[str], now: float) -> bool:
        """Take in the keys that are connected now. True if that is news."""
        keys = {person.key for person in table.humans}
        present = frozenset(key for key in connected if key in keys)
        if present == self.present:
            return False
        self._changed_at = {key: at for key, at in self._changed_at.items() if key in keys}
        self._changed_at.update(dict.fromkeys(present ^ frozenset(self.present), now))
        if not (present and self.present):
            self._woke_at = now if present else None
        self.present = present
        return True

    @property
    def woke_at(self) -> float | None:
        """Since when there has always been someone here. None while the table is deserted."""
        return self._woke_at

    def away_since(self, person: Person) -> float | None:
        """When the others began to miss someone. Time for which everyone was away does not count."""
        if person.key is None or person.key in self.present or self._woke_at is None:
            return None
        return max(self._changed_at.get(person.key, 0.0), self._woke_at)
