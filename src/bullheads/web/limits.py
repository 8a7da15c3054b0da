"""How much one client may ask. `docs/hosting.md` states these figures."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from bullheads.tables.errors import OverLimit
from bullheads.tables.runtime.fair_share import FairShare
from bullheads.text import Text
from bullheads.web.network import is_loopback

MESSAGE_BYTES = 4096
FRAME_BYTES = 65_536  # up to here a long message gets an error; past it, the socket is closed unread
FORM_BYTES = 8192
BACKLOG_BYTES = 1_000_000
SOCKETS_PER_ADDRESS = 300
BUSY_PAGES, FULL_PAGES = 1000, 4000  # open on the whole server
LONGEST_PICKS_DELAY = 1.0
REQUEST_SECONDS = 15.0  # for a whole request to arrive
JOBS_PER_PERSON, JOBS_PER_NETWORK = 10, 60  # replays, records and the like that may wait for a worker


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float


MESSAGES = Rate(200, 20)
TALK = Rate(15, 1)
ADVICE = Rate(120, 4)
WRONG_CODES = Rate(60, 1 / 6)
WRONG_PASSWORDS = Rate(10, 1 / 60)
NEW_TABLES = Rate(100, 1 / 6)
NEW_MEMBERS = Rate(60, 1 / 600)
RENAMES = Rate(30, 1 / 10)
AVATARS = Rate(300, 1 / 2)
JOINS = Rate(300, 1 / 6)
SUBSCRIPTIONS = Rate(60, 1 / 60)


class TokenBucket:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left

    def take(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True


class TokenBuckets:
    """A bucket for each of the most recent networks or people."""

    _KEPT = 20_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_owner: dict[Hashable, TokenBucket] = {}

    def spent(self, owner: Hashable) -> bool:
        bucket = self._by_owner.get(owner)
        return bucket is not None and bucket.left < 1

    def take(self, owner: Hashable) -> bool:
        bucket = self._by_owner.pop(owner, None) or TokenBucket(self._rate)
        self._by_owner[owner] = bucket
        if len(self._by_owner) > self._KEPT:
            del self._by_owner[next(iter(self._by_owner))]
        return bucket.take()


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to send from."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, IPv6Address) and not ip.is_loopback:
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address


class Limits:
    """By address and by person. The server's own machine may open any number of tables and sockets."""

    def __init__(self) -> None:
        self.wrong_codes = TokenBuckets(WRONG_CODES)
        self.subscriptions = TokenBuckets(SUBSCRIPTIONS)
        self.messages = TokenBuckets(MESSAGES)
        self.talk = TokenBuckets(TALK)
        self.club_pages = FairShare(1, JOBS_PER_PERSON, JOBS_PER_NETWORK)
        self._renames = TokenBuckets(RENAMES)
        self._avatars = TokenBuckets(AVATARS)
        self._joins = TokenBuckets(JOINS)
        self._new_tables = TokenBuckets(NEW_TABLES)
        self._new_members = TokenBuckets(NEW_MEMBERS)
        self._advice = TokenBuckets(ADVICE)
        self._sockets: Counter[str] = Counter()
        self._pages = 0

    def picks_delay(self) -> float:
        """Seconds for which news of others' picks may wait. It grows from none as a busy server fills."""
        fullness = (self._pages - BUSY_PAGES) / (FULL_PAGES - BUSY_PAGES)
        return LONGEST_PICKS_DELAY * min(fullness, 1) if fullness > 0 else 0

    def new_table(self, address: str) -> None:
        if not is_loopback(address) and not self._new_tables.take(network_of(address)):
            raise OverLimit(Text("Too many new tables have come from your network. Try again in a minute."))

    def new_member(self, address: str) -> None:
        if not is_loopback(address) and not self._new_members.take(network_of(address)):
            raise OverLimit(Text("Too many people have joined clubs from your network. Try again later."))

    def join(self, address: str) -> None:
        """Each newcomer may talk, so their number has a limit too."""
        if not is_loopback(address) and not self._joins.take(network_of(address)):
            raise OverLimit(
                Text("Too many people have joined tables from your network. Try again in a minute.")
            )

    def rename(self, person: str) -> None:
        """Each is carried to all of a person's tables."""
        if not self._renames.take(person):
            raise OverLimit(Text("You have changed your name very often. Try again in a minute."))

    def avatar(self, address: str) -> None:
        if not is_loopback(address) and not self._avatars.take(network_of(address)):
            raise OverLimit(Text("Your network has changed avatars very often. Try again in a minute."))

    def advice(self, address: str) -> None:
        if not is_loopback(address) and not self._advice.take(network_of(address)):
            raise OverLimit(Text("Your network has asked the coach too often. Try again in a moment."))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        network = network_of(address)
        if self._sockets[network] >= SOCKETS_PER_ADDRESS and not is_loopback(address):
            raise OverLimit(Text("Too many pages are open from your network. Close some and try again."))
        self._sockets[network] += 1
        self._pages += 1
        try:
            yield
        finally:
            self._pages -= 1
            self._sockets[network] -= 1
            if not self._sockets[network]:
                del self._sockets[network]
