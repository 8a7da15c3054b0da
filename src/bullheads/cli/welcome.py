"""What the person who started the server sees once it is ready."""

import os
import sys
import threading
import webbrowser

import segno

from bullheads.output.plain import plain
from bullheads.text import Text
from bullheads.web.site import Site


def welcome(site: Site, open_browser: bool) -> None:
    _say(Text("Bullheads is ready at %(url)s", url=site.local_url))
    if shared := site.public_url or next(iter(site.lan_urls), None):
        _say(Text("Friends can join at %(url)s", url=shared))
        _print_qr(shared)
        if others := site.lan_urls[0 if site.public_url else 1 :]:
            _say(Text("This computer is also at %(urls)s", urls=", ".join(others)))
    elif site.on_network:
        _say(Text("This computer has no network address yet. Connect it to the Wi-Fi that the phones use."))
    else:
        _say(Text("Only this computer can connect. Add --lan to let phones on your network join."))
    _say(Text("Press Ctrl-C to stop. Games are saved, and go on when you start again."))
    if open_browser and _has_screen():
        # Some browsers do not return until they are closed.
        threading.Thread(
            target=webbrowser.open, args=[site.public_url or site.local_url], daemon=True
        ).start()


def _say(text: Text) -> None:
    print(plain(str(text)), flush=True)


def _print_qr(url: str) -> None:
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(compact=blocks, border=2)


def _has_screen() -> bool:
    """Without one, Python would start a text browser on top of this output."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
