"""Where the server listens, and which addresses are near it."""

import errno
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from splashbox.core.refusals import Unreadable, quote

DEFAULT_PORT = 8350

_SPARE_PORTS = 20
_OPEN_FILES = 10_240  # The most that macOS grants.
_LOOPBACK = ("127.0.0.0/8", "::1/128")
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")
_LINK_LOCAL = ("169.254.0.0/16", "fe80::/10")
THIS_COMPUTER = tuple(map(ip_network, _LOOPBACK))
HOME_NETWORK = tuple(map(ip_network, (*_LOOPBACK, *_PRIVATE, *_LINK_LOCAL)))


def is_within(host: str, networks: Iterable[IPv4Network | IPv6Network]) -> bool:
    """Whether a text is an IP address in one of these networks."""
    try:
        address = ip_address(host)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in networks)


def listen_on(host: str, port: int | None) -> socket.socket:
    """A listening socket. Without a port it takes the default, or the next that is free."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            return _listen(host, candidate)
        except (OSError, UnicodeError) as error:
            number, cause = getattr(error, "errno", None), getattr(error, "strerror", None)
            if candidate == ports[-1] or number not in (errno.EADDRINUSE, errno.EACCES):
                place = f"{quote(host)}, port {candidate}"
                raise Unreadable(f"cannot listen on {place}: {cause or error}") from error
    raise AssertionError("the last port either listens or is refused")


def _listen(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    family, kind, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    listener = socket.socket(family, kind, socket.IPPROTO_TCP)  # Named, or asyncio leaves Nagle on.
    try:
        # Only Windows has SO_EXCLUSIVEADDRUSE, and needs it to keep a second server off the port.
        option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        listener.setsockopt(socket.SOL_SOCKET, option, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


def allow_many_sockets() -> None:
    """Raise the limit on open files, which is often only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                most = _OPEN_FILES if hard < 0 else min(hard, _OPEN_FILES)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def url_of(listener: socket.socket, host: str | None = None) -> str:
    """The server's URL on this machine, or by way of another of its addresses."""
    bound, port, *_ = listener.getsockname()
    host = host or {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
