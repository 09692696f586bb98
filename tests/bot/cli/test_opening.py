"""A database on another computer must prove who it is."""

import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import trustme

from tests.server import PATIENCE

ELSEWHERE = "db.school.example"  # never looked up: `hostaddr` leads to loopback


def hear_out(listener, certificate):
    """Answer as PostgreSQL does, with or without TLS. Returns all that the client then tells."""
    listener.settimeout(PATIENCE)
    with listener.accept()[0] as line, suppress(OSError):
        if len(first := line.recv(1000)) > 8:  # it did not ask for TLS
            return first
        line.sendall(b"S" if certificate else b"N")
        if not certificate:
            return line.recv(1000)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(context)
        with context.wrap_socket(line, server_side=True) as secure:
            return secure.recv(1000)
    return b""


@pytest.mark.parametrize("command", [("class", "list"), ("backup", "copy.db")], ids=" ".join)
@pytest.mark.parametrize(
    ("host", "option", "certified_as", "is_trusted"),
    [
        (ELSEWHERE, "", None, False),
        (ELSEWHERE, "", "other.example", False),
        (ELSEWHERE, "", ELSEWHERE, True),
        (ELSEWHERE, "&sslmode=disable", None, True),
        ("localhost", "", None, True),
    ],
)
def test_who_is_trusted(server, monkeypatch, command, host, option, certified_as, is_trusted):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(file := server.folder / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    certificate = certified_as and authority.issue_cert(certified_as)
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as threads:
        where = f"{host}:{listener.getsockname()[1]}/school?hostaddr=127.0.0.1{option}"
        server.settings["database_url"] = f"postgresql://okafor:p%40ss@{where}"
        heard = threads.submit(hear_out, listener, certificate)
        heard.add_done_callback(lambda _: listener.close())
        server.run(*command, check=False)
    assert (b"okafor" in heard.result()) == is_trusted
