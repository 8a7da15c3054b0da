"""A page that can really be frozen, as a phone freezes it.

Playwright keeps every page that it drives in the foreground, where freezing does nothing.
So this one has a browser to itself, and is driven through the DevTools protocol alone.
"""

import json
import subprocess
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from support.browser import FLAGS, PATIENCE_MS

_HEADLESS = ("--headless", "--no-sandbox", "--password-store=basic", "--use-mock-keychain")


@contextmanager
def sleeper(executable):
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [executable, *FLAGS, *_HEADLESS, "--remote-debugging-port=0", f"--user-data-dir={profile}"]
        with subprocess.Popen([*command, "about:blank"], stderr=subprocess.PIPE, text=True) as process:
            try:
                said = next(line for line in process.stderr if line.startswith("DevTools listening"))
                with connect(said.split()[-1], max_queue=None, proxy=None) as devtools:
                    page = Sleeper(devtools)
                    yield page
                    assert not page.complaints, page.complaints
            finally:
                process.terminate()


class Sleeper:
    def __init__(self, devtools):
        self.complaints = []
        self._devtools, self._ids, self._session = devtools, count(), {}
        target = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log"):
            self._call(f"{domain}.enable")

    def _receive(self):
        message = json.loads(self._devtools.recv(2 * PATIENCE_MS / 1000))
        event, facts = message.get("method"), message.get("params", {})
        level = facts.get("entry", {}).get("level") or facts.get("type")
        cut_by_freezing = "Back-Forward Cache" in str(facts)  # how Chromium reports the socket it closes
        if event == "Runtime.exceptionThrown" or (level == "error" and not cut_by_freezing):
            self.complaints.append(facts)
        return message

    def _call(self, method, **params):
        id = next(self._ids)
        self._devtools.send(json.dumps({"id": id, "method": method, "params": params, **self._session}))
        while (answer := self._receive()).get("id") != id:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, url, token, speed="normal"):
        self._call("Network.setCookie", name="bullheads_token", value=token, url=url)
        preferences = f"localStorage.bullheads = JSON.stringify({{speed: '{speed}'}})"
        self._call("Page.addScriptToEvaluateOnNewDocument", source=preferences)
        self._call("Page.navigate", url=url)
        self.until("document.querySelector('#lobby:not([hidden]), #game:not([hidden])')")

    def until(self, condition, ms=PATIENCE_MS):
        waiting = f"""new Promise((done) => {{
          setInterval(() => ({condition}) && done(true), 20);
          setTimeout(done, {ms}, false);
        }})"""
        answer = self._call("Runtime.evaluate", expression=waiting, awaitPromise=True)
        assert answer["result"].get("value"), f"Never true: {condition}"

    @contextmanager
    def asleep(self):
        self._call("Runtime.evaluate", expression="document.onfreeze = () => { window.froze = true }")
        self._call("Page.setWebLifecycleState", state="frozen")
        yield
        self._call("Emulation.setFocusEmulationEnabled", enabled=True)  # which makes it visible again
        self._call("Page.setWebLifecycleState", state="active")
        self.until("window.froze && !document.hidden")
