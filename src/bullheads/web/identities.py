"""Which person a browser is."""

import re
from functools import partial

from bullheads.storage import people
from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.people import Identity
from bullheads.storage.store import Store

_KEPT = 20_000
# The more particular come first, as browsers name their ancestors too.
_SYSTEMS = ("iPhone", "iPad", "Android", "CrOS", "Windows", "Mac", "Linux")
_BROWSERS = {
    "Edg": "Edge",
    "Firefox|FxiOS": "Firefox",
    "Samsung": "Samsung Internet",
    "Chrom|CriOS": "Chrome",
}


class Identities:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_known: dict[str, Identity] = {}

    async def of(self, device: str) -> Identity:
        """While the database fails, a device is who it was before, so that its table still shows."""
        try:
            identity = await self._store.read(partial(people.identity, device=device))
        except StorageUnavailable:
            if device not in self._last_known:
                raise
            return self._last_known[device]
        self._last_known.pop(device, None)
        self._last_known[device] = identity
        if len(self._last_known) > _KEPT:
            del self._last_known[next(iter(self._last_known))]
        return identity


def device_label(user_agent: str) -> str:
    """Such as "iPhone, Safari", for its owner to know it by."""
    system = next((name.replace("CrOS", "Chromebook") for name in _SYSTEMS if name in user_agent), None)
    browsers = {**_BROWSERS, "Safari": "Safari"}.items()
    browser = next((name for sign, name in browsers if re.search(sign, user_agent)), None)
    return ", ".join(filter(None, (system, browser)))
