"""A club's evening as its members' browsers use it."""

from support.client import play_on
from support.markup import with_class, words


class Evening:
    """`people` join the club, which counts them as present. Its host plays unless they sit out."""

    def __init__(self, club, people, **terms):
        self.club, self.people = club, [club.host, *people]
        for person in people:
            club.post(person, "join", name=person.name).raise_for_status()
        club.do("evening", **terms)
        self.ids = club.members()

    def page(self, client=None, path=""):
        return self.club.page(client, f"/evening{path}")

    def tables(self):
        """The names at each table."""
        shown = (
            table for tables in with_class(self.page(), "round-tables") for table in tables.findall("li")
        )
        return [[words(name) for name in with_class(table, "name")] for table in shown]

    def start(self, number, absent=()):
        """The clients at each table, connected and in the order of their seats."""
        names = self.tables()
        self.club.do("evening/start", round=number)
        known = {person.name: person for person in self.people if person not in absent}
        return [[self.go(known[name]) for name in table if name in known] for table in names]

    def go(self, client):
        arrived = self.club.post(client, "evening/table").raise_for_status()
        return client.connect(arrived.url.path.rpartition("/")[2])

    def play(self, number):
        tables = self.start(number)
        for table in tables:
            play_on(table)
        return tables

    def standings(self, client=None):
        """Rank, points and lead, by name."""
        rows = (
            row
            for table in with_class(self.page(client), "evening-standings")
            for row in table.findall("tbody/tr")
        )
        cells = ([words(cell).replace("−", "-") for cell in row if cell.tag in ("td", "th")] for row in rows)
        return {row[1]: (int(row[0]), float(row[-2]), float(row[-1])) for row in cells}
