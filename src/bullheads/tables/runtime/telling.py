"""Passing a table's news on to its viewers."""

import asyncio
from collections.abc import Callable, Sequence

from bullheads.tables.state.news import News, Viewer


class Teller:
    """On a busy server, news of picks waits for `picks_delay` seconds, so that several make one message."""

    def __init__(self, viewers: Sequence[Viewer], picks_delay: Callable[[], float]) -> None:
        self.held: News | None = None  # showing it twice does no harm
        self._viewers = viewers
        self._picks_delay = picks_delay
        self._timer: asyncio.TimerHandle | None = None

    def tell(self, news: News) -> None:
        if news.scope != "picks":
            self._show(news)
        elif self._timer:
            self.held = news
        elif seconds := self._picks_delay():
            self.held, self._timer = news, asyncio.get_running_loop().call_later(seconds, self._show_held)
        else:
            self._show(news)

    def _show_held(self) -> None:
        assert self.held
        self._show(self.held)

    def _show(self, news: News) -> None:
        if self._timer and news.scope != "talk":  # it says all that the held news does
            self._timer.cancel()
            self.held = self._timer = None
        for viewer in self._viewers:
            viewer.show(news)
