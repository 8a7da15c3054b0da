"""The Dockerfile, compose.yaml and the Caddyfile, without Docker. This downloads from the package index."""

import shlex
import socket
import sqlite3
import ssl
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from support.client import Client, play_on
from support.containers import Image, caddy, services
from support.hosting_page import printed
from support.programs import eventually, free_port, need

from bullheads.web import limits

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux's"),
]
PASSWORD = "three red heifers"


class Deployment:
    def __init__(self, image, folder):
        self.image, self.folder, self.port = image, folder, free_port()
        self.url, self.log = f"https://localhost:{self.port}/", folder / "log"
        self.services = services(DOMAIN=f"localhost:{self.port}", BULLHEADS_HOST_PASSWORD=PASSWORD)

    def server(self):
        return self.image.started(self.services["bullheads"], self.log)

    def visitor(self, address="127.0.0.1"):
        """It connects from that one of this machine's addresses, and checks the certificate."""
        transport = httpx.HTTPTransport(local_address=address, verify=self.trust)
        return httpx.Client(base_url=self.url, transport=transport, trust_env=False, timeout=30)

    def connect(self, player, code):
        line = socket.create_connection(("127.0.0.1", self.port))
        player.open_socket(code, sock=line, ssl=self.trust, origin=self.url.rstrip("/"))
        player.until(lambda: player.table)
        return player.sync()


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    need("caddy", "caddy")
    site = Deployment(Image(tmp_path_factory.mktemp("image")), tmp_path_factory.mktemp("caddy"))
    with caddy(site.folder, site.services["caddy"], site.port, site.image.port, site.log) as authority:
        site.trust = ssl.create_default_context(cafile=authority)
        yield site


def test_only_caddy_can_be_reached_and_the_server_is_not_root(deployed):
    assert [name for name, service in deployed.services.items() if "ports" in service] == ["caddy"]
    assert deployed.image.said["USER"] == "65534:65534"


def test_a_game_over_https_that_goes_on_after_a_restart(deployed):
    image = deployed.image
    with Client(deployed.url, "Ann") as ann, Client(deployed.url, "Ben") as ben:
        with deployed.server():
            assert image.is_healthy()
            assert ann.http.post("host").status_code == 403
            lobby = ann.http.post("host", data={"name": "Ann", "password": PASSWORD}).raise_for_status()
            code = lobby.url.path.rpartition("/")[2]
            assert f'data-copy="{deployed.url}t/{code}"' in lobby.text
            assert all("Secure" in cookie for cookie in lobby.headers.get_list("set-cookie"))
            ben.http.post(f"t/{code}", data={"name": "Ben"}).raise_for_status()
            players = [deployed.connect(player, code) for player in (ann, ben)]
            ann.ask("configure", options={"deals": 1})
            ann.ask("start")
            play_on(players, until=lambda: ann.game["turn"] == 4)
            hand = ben.hand

        assert not image.is_healthy()
        assert ann.http.get(f"t/{code}", headers={"Referer": str(lobby.url)}).status_code == 502

        with deployed.server():
            players = [deployed.connect(player, code) for player in (ann, ben)]
            assert ben.hand == hand
            play_on(players)
            assert ann.totals == ben.totals and ann.game["result"]
            backup = printed("docker compose exec", {"/data": image.said["VOLUME"]}).splitlines()[0]
            image.run(shlex.split(backup.removeprefix("docker compose exec bullheads"))).check_returncode()
            volume = Path(image.said["VOLUME"])
            eventually(lambda: any((volume / "cache" / "bullheads").glob("*")))

        with closing(sqlite3.connect(volume / "backup.db")) as copy:
            assert copy.execute("SELECT DISTINCT table_code FROM entries").fetchall() == [(code,)]
        mounts = [image.here(mount.partition(":")[2]) for mount in deployed.services["bullheads"]["volumes"]]
        assert mounts == [str(volume)] and (volume / "bullheads.db").exists()
        logged = deployed.log.read_text()
        assert '"status":502' in logged and "Traceback" not in logged
        assert [secret for secret in (code, PASSWORD, ann.token, ben.token) if secret in logged] == []


def test_limits_count_by_the_real_address_whatever_the_client_claims(deployed):
    def guess(visitor, claimed):
        return visitor.get("t/BBBBBB", headers={"X-Forwarded-For": claimed}).status_code

    with deployed.server(), deployed.visitor("127.0.0.2") as guesser, deployed.visitor("127.0.0.3") as other:
        answers = [guess(guesser, f"192.0.2.{n}") for n in range(limits.WRONG_CODES.burst + 20)]
        assert set(answers[: limits.WRONG_CODES.burst]) == {404}
        assert 429 in answers
        assert guess(other, "127.0.0.2") == 404
