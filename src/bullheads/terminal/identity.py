"""The secrets that a browser would keep in its cookies: one for each name used at a server."""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path

from bullheads.text import BullheadsError, Text


class Identities:
    def __init__(self, server: str) -> None:
        file = f"{hashlib.sha256(server.encode()).hexdigest()[:32]}.json"
        self._path = user_data_path("bullheads", appauthor=False) / "seats" / file

    def tokens(self) -> dict[str, str]:
        """By name, the latest last. A damaged file counts as empty."""
        with suppress(OSError, ValueError, AttributeError, TypeError):
            stored = json.loads(self._path.read_bytes())
            return {name: token for name, token in stored.items() if re.fullmatch(r"[\w-]+", token, re.ASCII)}
        return {}

    def keep(self, name: str, token: str, *, latest: bool = True) -> None:
        others = {other: secret for other, secret in self.tokens().items() if other != name}
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Put in place whole, as a torn file would lose every seat. Only its owner can read it.
            with NamedTemporaryFile("w", dir=self._path.parent, delete=False) as draft:
                json.dump(others | {name: token} if latest else {name: token} | others, draft)
            Path(draft.name).replace(self._path)
        except OSError as error:
            raise BullheadsError(
                Text(
                    "%(path)s: The key to your seat cannot be saved: %(reason)s.",
                    path=self._path,
                    reason=error.strerror,
                )
            ) from error
