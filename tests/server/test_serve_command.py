"""`bullheads serve` as a user starts it. Whatever it listens on, tests connect only to 127.0.0.1."""

import io
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
import segno
from support.client import Client
from websockets.exceptions import ConnectionClosed

from bullheads.cli import main, welcome
from bullheads.web import network, server, site


@contextmanager
def serving(folder, *arguments):
    """The process, what it printed on starting, and a client."""
    environment = {**os.environ, "BULLHEADS_DATABASE": f"sqlite:///{folder}/games.db", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "bullheads", "serve", "--no-browser", "--port", "0", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            output = ""
            while "Ctrl-C" not in output and (line := process.stdout.readline()):
                output += line
            ready = re.match(r"Bullheads is ready at (http://127\.0\.0\.1:\d+/)\n", output)
            assert ready, output
            with Client(ready[1], "Ada") as client:
                yield process, output, client
        finally:
            process.kill()


def qr_text(url):
    text = io.StringIO()
    segno.make(url, micro=False).terminal(text, compact=True, border=2)
    return text.getvalue()


@pytest.fixture
def bullheads(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, up to where it would serve. Gives its status, errors and server."""
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BULLHEADS_DATABASE", "sqlite:///default.db")

    class Idle:
        def __init__(self, hall, coaching, site, on_ready):
            hall.store.engine.dispose()

        def run(self, sockets):
            started.append(sockets[0].getsockname())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bullheads", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsys.readouterr().err, started[-1] if started else None

    monkeypatch.setattr(server, "Server", Idle)
    return run


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_it_serves_this_computer_until_ctrl_c(tmp_path):
    with serving(tmp_path) as (process, output, client):
        assert "Only this computer can connect. Add --lan" in output
        assert client.http.get("healthz").status_code == 200
        client.host().ask("seat_link", person=client.id)
        process.send_signal(signal.SIGINT)
        with pytest.raises(ConnectionClosed, match="1012"):
            client.read()
        # No request is logged, so neither is a token or a table's code.
        assert (process.stdout.read(), process.wait()) == ("", 0)


def test_lan_prints_the_network_address_and_its_qr_code(tmp_path):
    addresses = network.lan_addresses()
    with serving(tmp_path, "--lan") as (_, output, client):
        page = client.http.get(f"t/{client.host().code}").text
        if not addresses:
            assert "no network address yet" in output
            return
        shared = client.url.replace("127.0.0.1", addresses[0])
        assert f"Friends can join at {shared}\n{qr_text(shared)}" in output
        assert f'data-copy="{shared}t/{client.code}"' in page
        assert "only on this computer" not in page


def test_the_address_most_like_a_home_network_is_offered_first(monkeypatch, capsys):
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ]
    monkeypatch.setattr(site, "lan_addresses", lambda: network.likeliest(interfaces))
    welcome.welcome(site.Site("0.0.0.0", 6066), open_browser=False)
    output = capsys.readouterr().out
    hosts = ["127.0.0.1", "192.168.1.20", "10.0.0.7", "169.254.3.4", "192.168.56.1", "172.17.0.1"]
    assert re.findall(r"http://([\d.]+):6066/", output) == hosts
    assert qr_text("http://192.168.1.20:6066/") in output


def test_a_bare_command_listens_on_loopback_with_the_same_database(bullheads, tmp_path):
    status, _, (host, port) = bullheads()
    assert (status, host, port in network.DEFAULT_PORTS) == (0, "127.0.0.1", True)
    assert (tmp_path / "default.db").exists()


def test_a_port_in_use(bullheads, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        message = f"Port {port} is in use. Choose another with --port.\n"
        assert bullheads("serve", "--port", str(port)) == (2, message, None)
        monkeypatch.setattr(network, "DEFAULT_PORTS", [port, 0])
        status, _, (_, chosen) = bullheads("serve")
        assert (status, chosen != port) == (0, True)


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--database", "games.db", "must be given as a URL"),
        ("--database", "sqlite://games.db", "needs a file"),
        ("--database", "sqlite:///:memory:", "needs a file"),
        ("--database", "sqlite://data/games.db", "is no database URL"),
        ("--database", "sqlite:///games.db?timeout=soon", "is no database URL"),
        ("--database", "sqlite:///missing/games.db", "Cannot open the database"),
        ("--database", "oracle://ada:hunter2@/games", "not oracle"),
        ("--public-url", "example.org/cards", "must look like"),
        ("--public-url", "ftp://example.org/", "must look like"),
        ("--public-url", "https://example.org:port/", "must look like"),
        ("--public-url", "https://example .org/", "must look like"),
        ("--public-url", "https://example.org/?a=b", "must look like"),
        ("--public-url", "https://example.org/t/", "cannot begin with /t"),
    ],
)
def test_a_bad_value_exits_with_one_message(bullheads, flag, value, cause):
    status, errors, started = bullheads("serve", "--port", "0", flag, value)
    assert (status, errors.count("\n"), started) == (2, 1, None)
    assert cause in errors
    assert "hunter2" not in errors


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "not a database"),
        ("CREATE TABLE recipes (name)", "another program's data"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('999')",
            "newer release",
        ),
    ],
)
def test_a_file_that_is_not_ours_is_left_untouched(bullheads, tmp_path, script, cause):
    file = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)
    else:
        file.write_text("Dear diary, " * 100)
    before = file.read_bytes()
    status, errors, _ = bullheads("serve", "--port", "0", "--database", "sqlite:///other.db")
    assert (status, cause in errors, file.read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("HTTPS://Example.org:443/cards", "https://example.org/cards/"),
        ("http://[::1]:8080", "http://[::1]:8080/"),
        ("https://bücher.example/a b/", "https://xn--bcher-kva.example/a%20b/"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_it(typed, url):
    assert site.checked_public_url(typed) == url
