"""Starting the embedded SWI-Prolog, once, and calling it."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, Literal, TypedDict, cast

from .._errors import LimitError, PyrulesError, SetupError
from .._interrupts import interrupts_held
from .._resources import PROLOG
from .._terms import Compound, Fact, Term
from .compiled import load_engine

_OLDEST = 90119
_REMEDY = (
    "Install SWI-Prolog 9.1.19 or later so that `swipl` is on the PATH, then build janus against "
    "it: pip install --force-reinstall --no-cache-dir janus-swi"
)
_starting = threading.Lock()
_receiver: ContextVar[Callable[[Compound], None]] = ContextVar("receiver")


class Request(TypedDict):
    """As request/2 of prolog/requests.pl takes it."""

    service: str
    options: Mapping[str, Term]
    kind: str
    facts: list[Fact]
    files: list[tuple[Literal["file"], str, str]]
    """The path and the text of each rule file."""
    seconds: float | Literal["none"]


def call(request: Request, receive: Callable[[Compound], None]) -> None:
    """Pass one request to Prolog, and each of its findings to `receive`."""
    janus = start()
    addressed = {**request, "receiver": [__name__, _receive_all.__name__]}
    # apply_once crashes in a thread that has no Prolog engine.
    needs_engine = janus.engine() < 0
    if needs_engine:
        janus.attach_engine()
    token = _receiver.set(receive)
    try:
        return _receive_all(janus.apply_once("pyrules_requests", "request", addressed))
    except janus.PrologError as error:
        # The error holds a Prolog term, which must not outlive this thread's call.
        message = str(error)
    finally:
        _receiver.reset(token)
        if needs_engine:
            janus.detach_engine()
    if "KeyboardInterrupt" in message:
        raise KeyboardInterrupt
    if "MemoryError" in message or "Not enough resources" in message:
        raise LimitError("memory ran out")
    raise PyrulesError(f"Prolog failed, which is a fault in pyrules: {message[:500]}")


def _receive_all(findings: list[list[Term]]) -> None:
    receive = _receiver.get()
    for finding in findings:
        receive(cast("Compound", _term(finding)))


def _term(data: list[Term]) -> Term:
    """A list that starts with True is a compound term, and becomes a tuple."""
    items = [_term(item) if type(item) is list else item for item in data]
    return tuple(items[1:]) if items and items[0] is True else items


def start() -> Any:
    """Load Prolog and the engine, unless that has been done; return janus."""
    with _starting:
        janus = _loaded()
    if threading.current_thread() is threading.main_thread():
        _listen_for_interrupts(janus)
    return janus


@cache
def _loaded() -> Any:
    with interrupts_held(), _without_personal_settings():
        janus = _import_janus()
    if janus.query_once("current_prolog_flag(version, V)")["V"] < _OLDEST:
        raise SetupError(f"This SWI-Prolog is too old. {_REMEDY}")
    try:
        with interrupts_held():
            load_engine(janus)
    except janus.PrologError as error:
        raise SetupError(f"SWI-Prolog could not load the engine ({error}). {_REMEDY}") from None
    return janus


@cache
def _listen_for_interrupts(janus: Any) -> None:
    janus.heartbeat(50_000)


def _import_janus() -> Any:
    try:
        import janus_swi
    except (ImportError, RuntimeError, OSError) as error:
        if not _load_prolog_library():
            raise SetupError(f"SWI-Prolog could not be started ({error}). {_REMEDY}") from None
        try:
            import janus_swi
        except (ImportError, RuntimeError, OSError) as again:
            raise SetupError(f"SWI-Prolog could not be started ({again}). {_REMEDY}") from None
    return janus_swi


def _load_prolog_library() -> bool:
    """Offer janus the Prolog on the PATH: the one it was built against may be gone."""
    import ctypes
    import re
    import subprocess

    try:
        command = [os.environ.get("SWIPL", "swipl"), "--dump-runtime-variables"]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        settings = dict(re.findall(r'(\w+)="(.*)";', report))
        if int(settings["PLVERSION"]) < _OLDEST:
            return False
        ctypes.CDLL(settings["PLLIBSWIPL"], ctypes.RTLD_GLOBAL)
    except (OSError, KeyError, ValueError, subprocess.CalledProcessError):
        return False
    return True


@contextmanager
def _without_personal_settings() -> Iterator[None]:
    """Hide the user's init.pl and packs, which Prolog would load as it starts."""
    names = ("HOME", "XDG_CONFIG_HOME", "XDG_CONFIG_DIRS", "XDG_DATA_HOME", "XDG_DATA_DIRS")
    saved = {name: os.environ.get(name) for name in names}
    os.environ.update(dict.fromkeys(names, str(PROLOG)))
    try:
        yield
    finally:
        for name, value in saved.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
