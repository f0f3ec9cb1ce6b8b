"""Python loads this before the audited tool.

aiohttp, urllib3 and http.client ignore the proxy variables, so every connection
to another machine is turned toward the proxy here. A client that pins certifi
ignores the authority's variables, so every TLS context is given the authority.
The tool still checks the certificate against the name that it asked for.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import re
import socket
import ssl
import sys
from typing import Any, Callable

HERE = os.path.dirname(os.path.abspath(__file__))
AUTHORITY = os.path.join(os.path.dirname(HERE), "authority.pem")
PLAIN, TLS = (int(os.environ[name].rpartition(":")[2]) for name in ("ASSAY_PROXY_PLAIN", "ASSAY_PROXY_TLS"))
# Every other machine's name resolves to this, with no look-up.
ELSEWHERE = "127.0.0.254"


def is_local(host: str | bytes | None) -> bool:
    name = host.decode() if isinstance(host, bytes) else host or ""
    return name != ELSEWHERE and re.fullmatch(r"|localhost|127\.[\d.]+|0\.0\.0\.0|::1?", name) is not None


def resolving_locally(getaddrinfo: Callable[..., Any]) -> Callable[..., Any]:
    def resolve(host: str | bytes | None, *args: Any, **kwargs: Any) -> Any:
        return getaddrinfo(host if is_local(host) else ELSEWHERE, *args, **kwargs)

    return resolve


def redirected(connect: Callable[..., Any]) -> Callable[..., Any]:
    def redirect(self: socket.socket, address: Any) -> Any:
        if self.family == socket.AF_INET and not is_local(address[0]):
            address = ("127.0.0.1", TLS if address[1] == 443 else PLAIN)
        return connect(self, address)

    return redirect


def trusting(wrap: Callable[..., Any]) -> Callable[..., Any]:
    def trust(self: ssl.SSLContext, *args: Any, **kwargs: Any) -> Any:
        self.load_verify_locations(AUTHORITY)
        return wrap(self, *args, **kwargs)

    return trust


for owner, name, wrapper in [
    (socket, "getaddrinfo", resolving_locally),
    (socket.socket, "connect", redirected),
    (socket.socket, "connect_ex", redirected),
    (ssl.SSLContext, "wrap_socket", trusting),
    (ssl.SSLContext, "wrap_bio", trusting),
]:
    setattr(owner, name, wrapper(getattr(owner, name)))

# aiodns resolves names by itself. Without it aiohttp asks the socket module.
sys.modules["aiodns"] = None  # type: ignore[assignment]

# This file hides the installation's own sitecustomize, which must still run.
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", [p for p in sys.path if os.path.abspath(p) != HERE])
if hidden and hidden.loader:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
