"""Python loads this before the audited tool.

aiohttp, urllib3 and http.client ignore the proxy variables, so every connection
to another machine is turned toward the proxy here. A client that pins certifi
ignores the authority's variables, so every TLS context is given the authority.
The tool still checks the certificate against the name that it asked for.

The tool's clock is shifted, its sleeps are cut short and, while a request is
to go unanswered, so are its time limits.
"""

from __future__ import annotations

import datetime
import gc
import importlib.machinery
import importlib.util
import os
import re
import socket
import ssl
import sys
import time
from typing import Any, Callable

HERE = os.path.dirname(os.path.abspath(__file__))
AUTHORITY = os.path.join(os.path.dirname(HERE), "authority.pem")
PLAIN, TLS = (int(os.environ[name].rpartition(":")[2]) for name in ("ASSAY_PROXY_PLAIN", "ASSAY_PROXY_TLS"))
# Every other machine's name resolves to this, with no look-up.
ELSEWHERE = "127.0.0.254"
SLEEPS = os.environ["ASSAY_SLEEPS"]
SHIFT = int(os.environ["ASSAY_CLOCK_SHIFT"])
LIMIT = float(os.environ.get("ASSAY_TIME_LIMIT", 0))
# A sleep of a length between these takes the first. A longer one is a schedule.
NAP, LONGEST_SLEEP = 0.01, 600


def note(seconds: float) -> None:
    with open(SLEEPS, "a") as sleeps:
        print(seconds, file=sleeps)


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
        note(0)
        return connect(self, address)

    return redirect


def trusting(wrap: Callable[..., Any]) -> Callable[..., Any]:
    def trust(self: ssl.SSLContext, *args: Any, **kwargs: Any) -> Any:
        self.load_verify_locations(AUTHORITY)
        return wrap(self, *args, **kwargs)

    return trust


def shortened(seconds: float) -> float:
    if not NAP < seconds <= LONGEST_SLEEP:
        return seconds
    note(seconds)
    return NAP


def napping(sleep: Callable[..., Any]) -> Callable[..., Any]:
    return lambda delay, *args, **kwargs: sleep(shortened(delay), *args, **kwargs)


def hurried(wait: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, timeout=None: wait(self, timeout and min(timeout, LIMIT))


class Function:
    """Stands in for a built-in function, which a class does not bind as a method."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self.call = call

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.call(*args, **kwargs)


def shift_clock() -> None:
    seconds, nanoseconds, gmtime, localtime, strftime = time.time, time.time_ns, time.gmtime, time.localtime, time.strftime
    calls: dict[str, Callable[..., Any]] = {
        "time": lambda: seconds() + SHIFT,
        "time_ns": lambda: nanoseconds() + SHIFT * 10**9,
        "gmtime": lambda at=None: gmtime(time.time() if at is None else at),
        "localtime": lambda at=None: localtime(time.time() if at is None else at),
        "strftime": lambda form, at=None: strftime(form, at or time.localtime()),
    }
    for name, call in calls.items():
        setattr(time, name, Function(call))
    if os.environ.get("TZ") == "Asia/Seoul" and hasattr(time, "tzset"):  # the system may lack that zone's file
        os.environ["TZ"] = "KST-9"
        time.tzset()
    # The types are changed in place, since extensions such as pandas break on a subclass.
    gc.get_referents(datetime.date.__dict__)[0]["today"] = classmethod(lambda cls: cls.fromtimestamp(time.time()))
    gc.get_referents(datetime.datetime.__dict__)[0].update(
        now=classmethod(lambda cls, tz=None: cls.fromtimestamp(time.time(), tz)),
        utcnow=classmethod(lambda cls: cls.fromtimestamp(time.time(), datetime.timezone.utc).replace(tzinfo=None)),
    )


def hurry() -> None:
    import signal
    import threading

    set_default, alarm = socket.setdefaulttimeout, getattr(signal, "alarm", None)
    setattr(socket, "setdefaulttimeout", lambda timeout: set_default(timeout and min(timeout, LIMIT)))
    setattr(socket.socket, "settimeout", hurried(socket.socket.settimeout))
    setattr(threading.Condition, "wait", hurried(threading.Condition.wait))
    setattr(threading.Thread, "join", hurried(threading.Thread.join))
    if alarm:
        setattr(signal, "alarm", lambda seconds: alarm(min(seconds, int(LIMIT))))


def adapt_asyncio(asyncio: Any) -> None:
    asyncio.sleep = napping(asyncio.sleep)
    call_at = asyncio.BaseEventLoop.call_at

    def call_early(loop: Any, when: float, callback: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        def call() -> None:
            # anyio, and so httpx, waits on unless the clock says that the time is up.
            loop.time = lambda: max(when, time.monotonic())
            try:
                callback(*args)
            finally:
                del loop.time

        return call_at(loop, min(when, time.monotonic() + LIMIT), call, **kwargs)

    if LIMIT:
        asyncio.BaseEventLoop.call_at = call_early


class AsyncioFinder:
    """Adapts asyncio when the tool imports it. To import it here would slow every run."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        spec: Any = importlib.machinery.PathFinder.find_spec(name) if name == "asyncio" else None
        if spec:
            load = spec.loader.exec_module

            def load_and_adapt(module: Any) -> None:
                load(module)
                adapt_asyncio(module)

            spec.loader.exec_module = load_and_adapt
        return spec


if SHIFT:
    shift_clock()
if LIMIT:
    hurry()
sys.meta_path.insert(0, AsyncioFinder())
setattr(time, "sleep", Function(napping(time.sleep)))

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
