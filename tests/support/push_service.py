"""A stand-in for a browser maker's push service, on loopback. It decrypts as the browser would."""

import json
import secrets
from base64 import b64decode, urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from support.client import PATIENCE


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Inbox:
    """One browser's subscription. `status` and `headers` are how the service answers its pushes."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {"endpoint": endpoint, "p256dh": _encoded(public), "auth": _encoded(self._auth)}
        self.status, self.headers = 201, {}
        self.arrived = Queue()
        self.site_key = None

    def subscribe(self, client, **changes):
        self.site_key = client.http.get("push").json()["key"]
        fields = {**self.fields, "key": self.site_key, **changes}
        return client.http.post("push", data=fields, headers={"Accept": "application/json"})

    def next(self):
        """The next push, which must be signed with the key that was subscribed with."""
        headers, body = self.arrived.get(timeout=PATIENCE)
        signed = headers["Authorization"]
        assert Vapid.verify(signed)
        assert urlsafe_b64decode(signed.rpartition("k=")[2] + "==") == b64decode(self.site_key)
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))


class PushService:
    def __init__(self):
        self._inboxes = inboxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox, body = inboxes[self.path], self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(inbox.status)
                for name, value in {**inbox.headers, "Content-Length": "0"}.items():
                    self.send_header(name, value)
                inbox.arrived.put((self.headers, body))
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)

    def inbox(self, folder="stand-in"):
        """A test's server takes only this folder for a push service."""
        path = f"/{folder}/{secrets.token_hex(8)}"
        self._inboxes[path] = Inbox(f"http://127.0.0.1:{self._server.server_port}{path}")
        return self._inboxes[path]

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
