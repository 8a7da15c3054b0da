"""A page whose first socket goes silent once it has sent a move."""

import json


class BadLine:
    """The server gets that move only if it `arrives`. `moves` are all that the page has sent."""

    def __init__(self, player, *, arrives):
        self.moves, self._sockets, self._arrives = [], [], arrives
        player.page.route_web_socket("**/socket", lambda socket: self._opened(socket))

    def _opened(self, socket):
        self._sockets.append(socket)
        server, first = socket.connect_to_server(), len(self._sockets) == 1

        def forward(text):
            if is_move := json.loads(text)["type"] == "move":
                self.moves.append(text)
            if self._arrives or not (first and is_move):
                server.send(text)

        socket.on_message(forward)
        server.on_message(lambda text: None if first and self.moves else socket.send(text))

    def cut(self):
        """The page then reconnects."""
        self._sockets[0].close()
