"""Where the server listens, and by which address others reach it."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress

from splashbox.core.refusals import Unreadable, quote

DEFAULT_PORT = 8350

_SPARE_PORTS = 20
_OPEN_FILES = 10_240  # The most that macOS grants.
_NOT_THE_HOME_NETWORK = (
    *("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt"),
)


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
        if sys.platform != "win32":  # There it would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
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


def lan_address() -> str:
    """This machine's address on the home network. Finding it sends nothing."""
    import psutil

    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    return likeliest_home_address(
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    )


def likeliest_home_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of interfaces and their IPv4 addresses, prefer real ones, and then what routers hand out."""
    ranked = []
    for name, text in interfaces:
        address = ipaddress.ip_address(text)
        if not address.is_loopback:
            virtual = name.lower().startswith(_NOT_THE_HOME_NETWORK)
            unusual = not address.is_private, not text.startswith("192.168.")
            ranked.append((address.is_link_local, virtual, *unusual, text))
    if not ranked:
        raise Unreadable("this computer is on no network; join the wifi, or leave out --lan")
    return min(ranked)[-1]
