"""How long a newcomer on a slow phone waits for the first page, and then for a first hand.

    python benchmarks/first_hand.py --runs 9 --json

Chromium, with an empty cache, is slowed four times and reaches a default server on loopback over HTTP/1.1, at
1.6 Mbit/s down, 750 kbit/s up and 150 ms a round trip. The first page can be used once it has been painted
with its styles and its scripts have run. "Play against bots" is tapped at that moment, and the second time
runs from the tap until ten cards have been painted. It needs Playwright, as the tests do.
"""

import argparse
import json
import os
import shutil
import statistics
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

from load import serving
from playwright.sync_api import Browser, sync_playwright

PHONE = {"width": 390, "height": 844}
SLOWDOWN = 4
LINE = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}

# In the page, so that talking to the browser adds nothing to the times.
_PLAYER = """
const now = () => performance.timeOrigin + performance.now();
const frame = () => new Promise(requestAnimationFrame);
const task = () => new Promise((then) => setTimeout(then)); // from within a frame, that is once it is painted
addEventListener("DOMContentLoaded", async () => {
  if (location.pathname === "/") {
    await frame().then(task);
    sessionStorage.times = JSON.stringify([performance.timeOrigin, now()]);
    const buttons = [...document.querySelectorAll("button")];
    return buttons.find((button) => button.textContent.trim() === "Play against bots").click();
  }
  const cards = () => [...document.querySelectorAll("#hand button bull-card")];
  do await frame();
  while (cards().filter((card) => card.checkVisibility()).length < 10);
  await task();
  console.log("times", JSON.stringify([...JSON.parse(sessionStorage.times), now()]));
});
"""


@dataclass(frozen=True)
class Run:
    first_page_ms: int
    first_hand_ms: int
    requests: int
    kilobytes: int


def visit(browser: Browser, url: str) -> Run:
    with browser.new_context(viewport=PHONE, is_mobile=True, has_touch=True, locale="en") as context:  # type: ignore[arg-type]
        context.add_init_script(_PLAYER)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        sizes: list[float] = []
        tools.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", LINE)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        with page.expect_console_message(lambda said: said.text.startswith("times"), timeout=60_000) as said:
            page.goto(url, wait_until="commit")
        asked, tapped, dealt = json.loads(said.value.text.removeprefix("times"))
        fetched = [size for size in sizes if size]  # what comes from the cache has none
        return Run(round(tapped - asked), round(dealt - tapped), len(fetched), round(sum(fetched) / 1000))


def measure(runs: int) -> list[Run]:
    executable = os.environ.get("BULLHEADS_CHROMIUM") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder) / "games.db") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=["--no-proxy-server"]) as browser,
    ):
        return [visit(browser, f"http://127.0.0.1:{server.port}/") for _ in range(runs)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=9, help="the first meets a server that has just started")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    runs = [asdict(run) for run in measure(args.runs)]
    columns = {name: [run[name] for run in runs] for name in runs[0]}
    summary = {
        name: {"median": statistics.median(each), "worst": max(each)} for name, each in columns.items()
    }
    if args.json:
        print(json.dumps({**summary, "runs": runs}))
    else:
        for name, figures in summary.items():
            print(f"{name}: median {figures['median']:g}, worst {figures['worst']}")


if __name__ == "__main__":
    main()
