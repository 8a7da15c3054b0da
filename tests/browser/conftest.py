"""Every browser test also fails on a console error, a page error, a CSP violation or an outside request."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright
from support.browser import Device, executable, launch
from support.friend import Friend
from support.rigging import rig
from support.server import Server
from support.sleeper import sleeper


# Not for the whole run: while Playwright is open, no other test can start an event loop.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "tables.db") as server:
        yield server


@pytest.fixture
def server(request, tmp_path):
    """Parametrise this with `own_server` where shuffles matter, or to kill or hurry the server."""
    if not hasattr(request, "param"):
        yield request.getfixturevalue("shared_server")
        return
    with Server(tmp_path / "tables.db", **request.param) as own:
        yield own


@pytest.fixture
def device(chromium, server):
    """Makes devices, each with its own cookies and storage."""
    made = []

    def make(url=None, **options):
        made.append(Device(chromium, url or server.url, **options))
        return made[-1]

    yield make
    complaints = [complaint for each in made for complaint in each.close()]
    assert not complaints, "\n".join(complaints)


@pytest.fixture
def sleepy_phone(chromium):
    with sleeper(executable() or chromium.browser_type.executable_path) as page:
        yield page


class RiggedTable:
    def __init__(self, server, device, closing, record, **options):
        self._server, self._device, self._closing = server, device, closing
        if "clock" in options:  # or all but ten seconds of it would have run out
            options["seconds_ago"] = 0
        self.code, self.tokens = rig(server.database, record, **options)
        self.path = f"t/{self.code}"

    def sit(self, seat=0, **options):
        return self._device(token=self.tokens[seat], **options).go(self.path).connected()

    def seat(self, player, seat=0):
        """On a device that is open already, which is quicker than a new one."""
        player.context.add_cookies(
            [{"name": "bullheads_token", "value": self.tokens[seat], "url": player.url}]
        )
        return player.go(self.path).connected()

    def friend(self, seat=1):
        return self._closing.enter_context(Friend(self._server, self.code, self.tokens[seat]))


@pytest.fixture
def table_at(server, device):
    """Makes tables at the point where a game record stops."""
    with ExitStack() as closing:
        yield lambda record, **options: RiggedTable(server, device, closing, record, **options)
