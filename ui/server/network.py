"""Which address to listen on, and which one to give to phones."""

import errno
import os
import re
import socket
import time
from functools import lru_cache
from ipaddress import ip_address

import ifaddr

from engine.core.problem import Problem
from ui.server.options import Options

_LOOPBACKS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # by the address that means "everywhere"; each is one family only
_FAR_AWAY = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}  # kept for examples, and so nobody's
_TUNNEL = re.compile(r"^(tun|tap|utun|wg|ppp|tailscale|zt)|vpn|wireguard|wintun|tunnel|anyconnect|zerotier", re.I)
_INSIDE = re.compile(
    r"^(lo\d*$|lo:|docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vbox)|virtualbox|vmware|hyper-v", re.I
)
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
    return _url(_LOOPBACKS.get(options.host, options.host), options.port)


def public_url(options: Options) -> str | None:
    if options.public_url:
        return options.public_url
    if options.host in _LOOPBACKS:
        best, _ = _addresses(options.host, int(time.monotonic() / _RECHECK_SECONDS))
        return _url(best, options.port) if best else None
    is_loopback = options.host.startswith("127.") or options.host in ("localhost", "::1")
    return local_url(options) if options.lan or not is_loopback else None


def other_urls(options: Options) -> list[str]:
    """What to give to --public-url if the guess is wrong."""
    if options.public_url or options.host not in _LOOPBACKS:
        return []
    _, others = _addresses(options.host, int(time.monotonic() / _RECHECK_SECONDS))
    return [_url(address, options.port) for address in others]


def choose_address(interfaces: list[tuple[str, str]], routed: str | None) -> tuple[str | None, list[str]]:
    """From names with addresses: the one that phones most likely reach, and the others.

    That is the default route's, unless it leads into a VPN; else a real interface's, a home router's range first.
    """

    def rank(address: str) -> tuple[bool, ...]:
        parsed = ip_address(address)
        return address != routed, parsed.is_link_local, not parsed.is_private, not address.startswith("192.168.")

    # A link-local IPv6 address needs a zone, which browsers do not take.
    names = {address: name for name, address in interfaces if not re.match(r"127\.|::1$|fe80:", address)}
    reachable = [
        address
        for address, name in names.items()
        if not _TUNNEL.search(name) and (address == routed or not _INSIDE.search(name))
    ]
    best = min(reachable, key=rank, default=None)
    return best, [address for address in names if address != best]


@lru_cache(maxsize=1)
def _addresses(host: str, _period: int) -> tuple[str | None, list[str]]:
    is_ipv6 = ":" in host
    interfaces = [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv6 == is_ipv6
    ]
    return choose_address(interfaces, _routed_address(socket.AF_INET6 if is_ipv6 else socket.AF_INET))


def _routed_address(family: socket.AddressFamily) -> str | None:
    """Connecting a UDP socket only looks up the route. Nothing is sent."""
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((_FAR_AWAY[family], 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
