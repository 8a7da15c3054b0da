"""This machine's addresses, read from its interfaces. No other host is contacted."""

import errno
import socket
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

from bullheads.text import BullheadsError, Text

DEFAULT_PORTS = range(6066, 6086)

# Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
)
_VIRTUAL_MAKERS = ("virtual", "vmware", "hyper-v", "vpn")
_LOCAL_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")


class CannotListen(BullheadsError):
    """The server cannot have that address or port."""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_local(host: str) -> bool:
    """Whether that name or address means nothing outside this machine or its network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_NAMES)


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return likeliest((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


def likeliest(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The usable ones of these (interface, IPv4 address) pairs, the one most like a home network first."""

    def doubt(name: str, address: IPv4Address) -> tuple[bool, ...]:
        virtual = name.startswith(_VIRTUAL) or any(maker in name for maker in _VIRTUAL_MAKERS)
        return virtual, address.is_link_local, not address.is_private, address.packed[:2] != b"\xc0\xa8"

    usable = [(name.lower(), IPv4Address(ip)) for name, ip in interfaces if not is_loopback(ip)]
    return [str(address) for _, address in sorted(usable, key=lambda pair: doubt(*pair))]


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket on the given port, or on the first default one that is free."""
    ports = DEFAULT_PORTS if port is None else [port]
    for candidate in ports:
        try:
            return _bound(host, candidate)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = getattr(error, "strerror", None) or error
                where = f"{host}:{candidate}"
                raise CannotListen(
                    Text("Cannot listen on %(where)s: %(cause)s.", where=where, cause=cause)
                ) from None
    raise CannotListen(Text("Port %(port)s is in use. Choose another with --port.", port=ports[0]))


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Closing waits for unsent data, which a client that has stopped reading would hold for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener
