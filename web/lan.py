"""This machine as phones on its network reach it, and the QR code that invites them."""

import re
import socket
from collections.abc import Iterator, Sequence
from io import StringIO
from ipaddress import ip_address, ip_network

import ifaddr
import segno

from recorder.terminal.styling import styled
from replayer.text.errors import Unreadable

# Home routers and hotspots first; containers and VPNs tend to take the later ranges.
_LIKELIEST = tuple(map(ip_network, ("192.168.0.0/16", "172.20.10.0/28", "10.0.0.0/8", "172.16.0.0/12")))
# Linux and macOS give an adapter's short name, and Windows its description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|feth|ham|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vmenet|vnic|wg|zt)"
    r"|virtual|vbox|vmnet|vmware|hyper-v|parallels|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi"
    r"|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def addresses() -> tuple[str, ...]:
    """Its IPv4 addresses, the one that a phone most likely shares a network with first."""
    found = sorted(
        (
            bool(_VIRTUAL.search(adapter.nice_name)),
            # A network that this machine has made for its own guests gives it the first address.
            address.packed[-1] == 1,
            not _WIRELESS.search(adapter.nice_name),
            [address not in network for network in _LIKELIEST],
            str(address),
        )
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    )
    if not found:
        raise Unreadable("This machine is on no network. Join the phones' Wi-Fi, or leave out --lan.")
    return tuple(dict.fromkeys(address for *_, address in found))


def hosts(own_addresses: Sequence[str]) -> tuple[str, ...]:
    name = socket.gethostname().lower().removesuffix(".local")
    return (*own_addresses, name, f"{name}.local") if own_addresses else ()


def invitation(links: Sequence[str]) -> Iterator[str]:
    drawn = StringIO()
    segno.make(links[0], micro=False).terminal(drawn, border=2, compact=True)
    yield from ("", "On a phone on the same network, scan this:")
    # The colours are fixed, since not every camera reads a code that a light terminal has inverted.
    yield from (styled(row, fg="bright_white", bg="black") for row in drawn.getvalue().splitlines())
    yield links[0]
    yield from (f"or, on another of this machine's networks: {link}" for link in links[1:])
    yield "Whoever has that address can read and log every match. Nothing is encrypted: use your own Wi-Fi."
