"""Another player at a browser test's table, who needs no page."""

import json

from websockets.sync.client import connect


class Friend:
    def __init__(self, server, code, token):
        url = f"ws://127.0.0.1:{server.port}/t/{code}/socket"
        cookie = {"Cookie": f"bullheads_token={token}"}
        self._connecting = connect(url, additional_headers=cookie, max_queue=None, proxy=None)
        self.table = self.you = None

    def __enter__(self):
        self._socket = self._connecting.__enter__()
        return self

    def __exit__(self, *failure):
        self._connecting.__exit__(*failure)

    def ask(self, type, **fields):
        """Returns once the server has agreed."""
        self._socket.send(json.dumps({"type": type, **fields}))
        while (message := json.loads(self._socket.recv(20)))["type"] != "ok":
            assert message["type"] != "error", message
            self.table = message.get("table", self.table)
            self.you = message.get("you", self.you)

    def move(self, kind, value=0, **more):
        self.ask("ping")
        game, you = self.table["game"], self.you
        moment = {"game": game["number"], "deal": game["deal"], "turn": game["turn"], **more}
        self.ask("move", seat=you["seat"], kind=kind, value=value, counter=you["counter"] + 1, **moment)

    def play(self, card=None):
        """By default, the highest card."""
        self.ask("ping")
        self.move("play", card or self.you["play"]["hand"][-1])
