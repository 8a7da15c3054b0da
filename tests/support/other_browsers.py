"""WebKit, which is every iPhone's browser engine, and Firefox. Playwright cannot drive Debian's builds."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import PATIENCE_MS, task_script
from support.programs import lacking, need

# Selenium is given each driver's path, so its manager has nothing to fetch or report.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_QUIET_FIREFOX = {
    "network.dns.disabled": True,  # the server is reached by its number
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.region.update.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
_NOTE_ERRORS = """
  window.complaints = [];
  addEventListener("error", (event) => complaints.push(event.message));
  addEventListener("unhandledrejection", (event) => complaints.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => complaints.push(event.violatedDirective));
"""


def _environment(home, **more):
    """No proxy, no session bus, and nothing written to the real home."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", **more}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(need("firefox-esr", "firefox-esr"))
    options.add_argument("-headless")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_geckodriver(), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


def _geckodriver():
    found = (Path(folder, "geckodriver") for folder in os.get_exec_path())
    return str(next(filter(Path.exists, found), None) or lacking("geckodriver is not on the PATH"))


@contextmanager
def webkit(home):
    program = need("WebKitWebDriver", "webkit2gtk-driver")
    with _screen() as display:
        environment = _environment(home, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1")
        service = webdriver.WebKitGTKService(str(program), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _screen():
    command = [need("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Guest:
    """Someone at one of those browsers, who waits for each control as a person would."""

    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException])

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition):
        return self._wait.until(lambda _: condition())

    def note_errors(self):
        """From now until the page is left. Returns a function that gives them."""
        self.driver.execute_script(_NOTE_ERRORS)
        return lambda: self.run("() => complaints")

    def find(self, selector):
        def ready():
            found = self.driver.find_elements(By.CSS_SELECTOR, f":is({selector}):not([data-settling])")
            return next((one for one in found if one.is_displayed() and one.is_enabled()), None)

        return self.until(ready)

    def click(self, selector):
        def clicked():
            control = self.find(selector)
            self.run("(node) => (node.closest('select') ?? node).scrollIntoView({block: 'nearest'})", control)
            control.click()
            return True

        self.until(clicked)

    def texts(self, selector):
        return self.run("(all) => [...document.querySelectorAll(all)].map((n) => n.textContent)", selector)

    def task(self):
        return self.run(task_script())

    def act(self, task):
        """Play the lowest card, or take the first row."""
        self.click("#hand button" if task.startswith("play") else "[data-take]")
        if task.startswith("play"):
            self.click("#play")
