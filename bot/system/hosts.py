"""Which computers are trusted: this one, and those with a certificate for their name."""

import os
from ipaddress import ip_address

import certifi


def is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def trusted_authorities() -> str:
    """The file of certificates by which another computer's address is verified."""
    return os.environ.get("SSL_CERT_FILE") or certifi.where()
