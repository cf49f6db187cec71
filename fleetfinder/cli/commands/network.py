"""The address and the port that the app listens on."""

import errno
import ipaddress
import socket

from gameboard import InputError
from gameboard.errors import quoted

THIS_MACHINE = "127.0.0.1"
PORTS = range(8501, 8601)

# Windows answers "permission denied" for a port that the system has set aside, under either number.
_TAKEN = (errno.EADDRINUSE, errno.EACCES, 10013)
# In the order in which home routers use them.
_HOME_NETWORKS = tuple(map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Adapters of containers, virtual machines and tunnels, which no phone can reach.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "virtual",
    "vmnet",
    "vmware",
    "vbox",
    "tun",
    "tap",
    "wg",
)


def local_addresses() -> list[str]:
    """This machine's addresses on home networks, the likeliest first. Finding them sends nothing."""
    import ifaddr

    ranked = [
        (any(sign in adapter.nice_name.lower() for sign in _VIRTUAL), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and ipaddress.IPv4Address(ip.ip) in network
    ]
    return [address for *_, address in sorted(ranked)]


def phone_addresses(chosen: str | None) -> list[str]:
    if chosen is None:
        if found := local_addresses():
            return found
        raise InputError("This machine is on no local network. Join the phone's Wi-Fi, or give --address.")
    try:
        if not ipaddress.IPv4Address(chosen).is_unspecified:
            return [chosen]
    except ValueError:
        pass
    raise InputError(f"{quoted(chosen)} is not an address that a phone can open, such as 192.168.1.20.")


def listening_address(chosen: str) -> str:
    try:
        return str(ipaddress.ip_address(chosen))
    except ValueError:
        raise InputError(f"{quoted(chosen)} is not an IP address, such as 127.0.0.1 or 0.0.0.0.") from None


def free_port(host: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else PORTS:
        try:
            socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            ).close()
        except OSError as error:
            if wanted or error.errno not in _TAKEN:
                cause = (error.strerror or "refused").split(" (while")[0].lower()
                raise InputError(f"Cannot listen on {host}:{port}: {cause}.") from None
        else:
            return port
    raise InputError(f"Ports {PORTS[0]} to {PORTS[-1]} are all in use. Give another with --port.")
