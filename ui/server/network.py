"""Which address to listen on, and which one to give to phones."""

import errno
import os
import socket
import time
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr

from engine.problem import Problem
from ui.server.options import Options

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "utun", "wg", "tailscale", "zt")
_RECHECK_SECONDS = 15  # a kiosk may start before its network is up


def require_free_port(host: str, port: int) -> None:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.socket(family) as probe:
            if os.name == "posix":  # elsewhere this flag would share a busy port
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Problem("port_busy", port=port) from None
        raise Problem("cannot_listen", host=host, port=port, reason=getattr(error, "strerror", error)) from None


def local_url(options: Options) -> str:
    return _url("127.0.0.1" if options.host in EVERYWHERE else options.host, options.port)


def public_url(options: Options) -> str | None:
    if options.public_url:
        return options.public_url
    if options.host in EVERYWHERE:
        address = _lan_address(int(time.monotonic() / _RECHECK_SECONDS))
        return _url(address, options.port) if address else None
    is_loopback = options.host.startswith("127.") or options.host in ("localhost", "::1")
    return local_url(options) if options.lan or not is_loopback else None


def best_address(interfaces: list[tuple[str, str]]) -> str | None:
    """Among names and IPv4 addresses: a real interface before a virtual one, a home router's range first."""

    def rank(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        is_virtual = name.startswith(_VIRTUAL) or "virtual" in name
        return address.is_link_local, is_virtual, not address.is_private, not str(address).startswith("192.168.")

    usable = [interface for interface in interfaces if not IPv4Address(interface[1]).is_loopback]
    return min(usable, key=rank)[1] if usable else None


@lru_cache(maxsize=1)
def _lan_address(_period: int) -> str | None:
    """Read from the interfaces. Nothing is sent."""
    adapters = ifaddr.get_adapters()
    return best_address([(adapter.nice_name, str(ip.ip)) for adapter in adapters for ip in adapter.ips if ip.is_IPv4])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
