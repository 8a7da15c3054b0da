"""A club as its members' browsers use it, and games with a known end."""

import csv
import io
import time
from itertools import count
from random import Random

from bullheads import Game, to_record
from bullheads.storage import logs
from bullheads.storage.database import open_database
from bullheads.tables.runtime import archive
from bullheads.tables.state import log
from bullheads.tables.state.entries import Entry, Seated, Started
from bullheads.tables.state.table import Table
from support.markup import parse, with_class, words
from support.rigging import entries_of

_SHEETS = count()


def random_game(players, variant="classic", seed=0, **options):
    rng, game = Random(seed), Game.new(variant, players, **options)
    while not game.finished:
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    return game


def log_game(database, code, record, at=None):
    """Play a record at an existing table, as another server would. The table must have its settings."""
    engine, table = open_database(database), Table(code)
    with engine.begin() as connection:
        for then, body in logs.since(connection, code, 0):
            table = log.apply(table, Entry.decode(body), then).table
        entries = [Seated(table.seats), Started(), *entries_of(record)]
        at = at or time.time()
        archive.save(connection, log.advance(table, entries, at), at)
    engine.dispose()


class Club:
    """Founded by `host`. Pages are read as the host unless another client is given."""

    def __init__(self, host, database, name="Tuesday Bulls"):
        self.host, self.database, self.name = host, database, name
        founded = host.http.post("clubs", data={"club": name, "name": host.name}).raise_for_status()
        self.id = founded.url.path.split("/")[-2]
        self.path, self.secret = f"c/{self.id}", founded.url.fragment
        self.code = None

    @classmethod
    def known(cls, host, database, id):
        """One that is in the database already."""
        club = cls.__new__(cls)
        club.host, club.database, club.id, club.path = host, database, id, f"c/{id}"
        return club

    def page(self, client=None, path=""):
        return parse((client or self.host).http.get(self.path + path).raise_for_status())

    def post(self, client, form, **fields):
        return client.http.post(f"{self.path}/{form}", data=fields)

    def do(self, form, **fields):
        return self.post(self.host, form, **fields).raise_for_status()

    def press(self, client, label, page=None):
        """Press a button on the club's page, as it is now or as it was loaded earlier."""
        for form in (self.page(client) if page is None else page).iter("form"):
            for button in (button for button in form.iter("button") if words(button) == label):
                fields = {field.get("name"): field.get("value") for field in (*form.iter("input"), button)}
                fields = {name: value for name, value in fields.items() if name} | {"name": client.name}
                return self.post(client, form.get("action").rpartition("/")[2], **fields)
        raise LookupError(f"The page has no button {label!r}.")

    def sit(self, *clients, **fields):
        """Go to the club's table and connect."""
        for client in clients:
            arrived = self.post(client, "table", name=client.name, **fields).raise_for_status()
            self.code = client.connect(arrived.url.path.rpartition("/")[2]).code
        return [client.sync() for client in clients]

    def new_table(self, *clients, **settings):
        """Nobody may be connected to the last one."""
        self.sit(clients[0], replace=self.code or "")
        self.sit(*clients[1:])
        clients[0].ask("configure", **settings)

    def play(self, game, at=None):
        log_game(self.database, self.code, to_record(game), at)

    def members(self):
        """Their ids by name."""
        options = self.page(path="/manage").find(".//select").findall("option")
        return {words(option): int(option.get("value")) for option in options[1:]}

    def member(self, client):
        """Who the club's page tells this client that they are."""
        told = (words(line) for line in self.page(client).findall(".//*[@id='now']//p"))
        return next((line[len("You are ") : -1] for line in told if line.startswith("You are ")), None)

    def requests(self):
        """The numbers of the requests that the host sees."""
        return [field.get("value") for field in self.page().findall(".//input[@name='number']")]

    def standings(self, variant=""):
        """Rank, rating, games, wins and mean place, by name."""
        rows = ([words(cell) for cell in row if cell.tag in ("td", "th")] for row in self._rows(variant))
        return {
            name: (int(rank), *(float(each.replace("−", "-")) for each in figures))
            for rank, name, *figures in rows
        }

    def points(self, query=""):
        """Rank, points and games, by name."""
        rows = self.page(path=query).findall(".//table[@aria-labelledby='points']/tbody/tr")
        cells = ([words(cell) for cell in row if cell.tag in ("td", "th")] for row in rows)
        return {name: (int(rank), float(points), int(games)) for rank, name, points, games, _ in cells}

    def count(self, totals, by=None, **fields):
        """Send a new score pad with these totals by name, unless a `sheet` is given."""
        sheet = {"sheet": f"c{next(_SHEETS):011x}", "variant": "classic"} | fields
        return self.post(
            by or self.host, "score-pad", name=list(totals), total=list(totals.values()), **sheet
        )

    def past_games(self, path=""):
        """Newest first, each as the texts of its seats."""
        lists = with_class(self.page(path=path), "games")
        return [
            [words(seat) for seat in game.findall("ol/li")] for each in lists for game in each.findall("li")
        ]

    def csv(self, **dialect):
        content = self.host.http.get(f"{self.path}/results.csv").raise_for_status().content
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), **dialect))

    def _rows(self, variant=""):
        return self.page(path=variant and f"?variant={variant}").findall(".//table[1]/tbody/tr")


def refusal(response, status=400):
    """The message on a page that refuses."""
    assert response.status_code == status
    return words(parse(response).find(".//*[@role='alert']"))
