"""A player who reaches a server as a browser does: over HTTP and a WebSocket, with cookies."""

import json
from http.cookies import SimpleCookie

import httpx
from websockets.sync.client import connect

PATIENCE = 30  # seconds for any one message; only a failing test waits that long


class Refusal(Exception):
    """The server answered with an error."""

    def __init__(self, message):
        super().__init__(f"{message['code']}: {message['text']}")
        self.message, self.code, self.text = message, message["code"], message["text"]


class Client:
    """One browser. `table`, `you`, `sheet` and `talk` are what its page would show.

    They change only while the client reads: in `ask`, `move`, `sync` and `until`. `address` makes the
    server, which trusts a proxy on its own machine, take the client for a visitor from there.
    """

    def __init__(self, url, name="", *, token=None, address=None, headers=None, scene=False):
        self.url, self.name, self.scene = url, name, scene
        self.cookies = {"bullheads_token": token} if token else {}
        self.headers = {**(headers or {}), **({"X-Forwarded-For": address} if address else {})}
        self.http = httpx.Client(
            base_url=url,
            headers=self.headers,
            follow_redirects=True,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # loading certificates would take longer than most tests
            event_hooks={"request": [self._send_cookies], "response": [self._keep_cookies]},
        )
        self.code = self.socket = self.table = self.you = None
        self.sheet, self.talk = [], []
        self.received = []  # every message, from all its sockets
        self.counter = 0

    def host(self, form="host"):
        """Open a table and connect to it. The form `play` starts a game against bots."""
        page = self.http.post(form, data={"name": self.name}).raise_for_status()
        return self.connect(page.url.path.rpartition("/")[2])

    def join(self, code):
        self.http.post(f"t/{code}", data={"name": self.name}).raise_for_status()
        return self.connect(code)

    def follow(self, link):
        """Press the button on a seat link's page, and return the page that follows."""
        address, _, secret = link.partition("#")
        return self.http.post(address[address.rindex("/t/") + 1 :], data={"token": secret})

    def record(self, **query):
        return self.http.get(f"t/{self.code}/record.json", params=query).raise_for_status().json()

    def connect(self, code=None, *, tv=False):
        """Open the table's socket, as loading or reloading its page does, and read the table."""
        self.open_socket(code, tv=tv)
        self.until(lambda: self.table)
        return self.sync()

    def open_socket(self, code=None, *, tv=False, **options):
        """Connect without reading anything. The options are those of `websockets`."""
        self.disconnect()
        self.code = code or self.code
        self.table = self.you = None
        query = "&".join(name for name, on in (("tv", tv), ("scene", self.scene)) if on)
        self.socket = connect(
            f"ws{self.url.removeprefix('http')}t/{self.code}/socket{query and '?'}{query}",
            additional_headers={**self.headers, "Cookie": self._cookie_header()},
            **{"proxy": None, "ping_interval": None, "max_queue": None, "open_timeout": PATIENCE, **options},
        ).__enter__()
        return self

    def disconnect(self):
        if self.socket:
            self.socket.close()
        self.socket = None

    def close(self):
        self.disconnect()
        self.http.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def read(self):
        """The next message, once it has been taken in."""
        message = json.loads(self.socket.recv(PATIENCE))
        self.received.append(message)
        if message["type"] == "table":
            self.table, self.sheet = message["table"], message.get("sheet", self.sheet)
        elif message["type"] == "picks":
            picks = {name: message[name] for name in ("waiting_for", "status")}
            self.table = {**self.table, "game": {**self.game, **picks}}
        elif message["type"] == "talk":
            self.talk = ([] if message["old"] else self.talk) + message["lines"]
        self.you = message.get("you", self.you)
        self.counter = max(self.counter, self.you["counter"] if self.you else 0)
        return message

    def answer(self):
        """The next `ok`. An `error` is raised as a `Refusal`."""
        while (message := self.read())["type"] != "ok":
            if message["type"] == "error":
                raise Refusal(message)
        return message

    def ask(self, type, **fields):
        self.send(type, **fields)
        return self.answer()

    def refused(self, type, **fields):
        """The `Refusal` of a request that must fail."""
        try:
            answer = self.ask(type, **fields)
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"{type} {fields} was accepted: {answer}")

    def sync(self):
        """Catch up with everything that the server has confirmed to anyone."""
        self.ask("ping")
        return self

    def until(self, condition):
        """Read until the condition holds, and return its value."""
        while not (value := condition()):
            if (message := self.read())["type"] == "error":
                raise Refusal(message)
        return value

    def new_move(self, value, kind=None):
        """The fields of a move in the turn on screen, with the next counter."""
        self.counter += 1
        return {
            "seat": self.seat,
            "game": self.game["number"],
            "deal": self.game["deal"],
            "turn": self.game["turn"],
            "kind": kind or self.game["decision"],
            "value": value,
            "counter": self.counter,
        }

    def move(self, value, kind=None):
        """Make a move and return its fields, with which `ask("move", **fields)` resends it."""
        fields = self.new_move(value, kind)
        self.ask("move", **fields)
        return fields

    @property
    def token(self):
        return self.cookies["bullheads_token"]

    @property
    def id(self):
        return self.you["id"]

    @property
    def seat(self):
        return self.you["seat"]

    @property
    def game(self):
        return self.table["game"]

    @property
    def play(self):
        return self.you["play"]

    @property
    def hand(self):
        return self.play["hand"]

    @property
    def owes_move(self):
        """Not for a last card, which the server plays."""
        if not self.game or self.seat not in self.game["waiting_for"]:
            return False
        return self.game["decision"] != "play" or len(self.hand) > 1

    @property
    def rows(self):
        return [row["cards"] for row in self.game["rows"]]

    @property
    def totals(self):
        return [seat["total"] for seat in self.game["seats"]]

    @property
    def names(self):
        return [person["name"] for person in self.table["players"]]

    @property
    def notices(self):
        return [line["text"] for line in self.talk if line["kind"] == "notice"]

    def events(self, kind):
        """Every event of a kind that this client has been sent."""
        return [event for m in self.received for event in m.get("events", ()) if event["kind"] == kind]

    def _cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    # Not httpx's own jar, which would keep a secure cookie from a client that plays the proxy's part.
    def _send_cookies(self, request):
        request.headers["Cookie"] = self._cookie_header()

    def _keep_cookies(self, response):
        for header in response.headers.get_list("set-cookie"):
            for name, cookie in SimpleCookie(header).items():
                self.cookies[name] = cookie.value
                if cookie["max-age"] == "0":
                    del self.cookies[name]


def play_on(players, until=None, choose=lambda player: player.play["choices"][0]):
    """Play for all of a table's people until the game is over, or the condition holds.

    It sends moves only: pings in between would use up a client's allowance of messages.
    """
    lead = players[0]
    for player in players:
        player.sync()
    while not (lead.game["result"] or (until and until())):
        ahead = max(players, key=_progress)
        if behind := next((player for player in players if _progress(player) < _progress(ahead)), None):
            behind.read()
        elif mover := next((player for player in players if player.owes_move), None):
            mover.move(choose(mover))
        else:
            lead.read()  # a bot's move
    for player in players:
        player.sync()


def _progress(client):
    """Rises with every move in a game."""
    game = client.game
    turn = game["deal"], game["decision"] is None, game["turn"]
    return *turn, game["decision"] != "play", -len(game["shown"]), -len(game["waiting_for"])
