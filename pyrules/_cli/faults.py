"""What an exception means to the user."""

from dataclasses import dataclass
from pathlib import Path

from .._errors import InvalidPuzzleError, LimitError, PyrulesError, RequestError, SetupError
from .._interrupts import raise_if_interrupted
from .exits import OF_STATUS

# These say nothing about a puzzle and would meet the next one too, so they end the run.
OF_THE_MACHINE = (SetupError, ImportError, OSError)


@dataclass(frozen=True)
class Diagnosis:
    """Why there is no result. `status` and `stopped` are as in the JSON."""

    status: str
    message: str
    stopped: str | None = None

    @property
    def exit(self) -> int:
        return OF_STATUS[self.status]


def diagnosis(error: BaseException) -> Diagnosis:
    raise_if_interrupted()
    match error:
        case LimitError() if str(error).startswith("time"):
            return Diagnosis("timeout", f"{error}; try a longer --timeout", "time")
        case LimitError():
            return Diagnosis("timeout", str(error), "memory" if "memory" in str(error) else None)
        case MemoryError():
            return Diagnosis("timeout", "memory ran out", "memory")
        case InvalidPuzzleError() | RequestError() | SetupError() | OSError():
            return Diagnosis("invalid", str(error))
        case ImportError():
            return Diagnosis("invalid", f"a package cannot be loaded ({error}); install it again")
        case PyrulesError():
            return Diagnosis("error", str(error))
    cause = f"{type(error).__name__}{_origin(error)}: {str(error)[:300]}"
    return Diagnosis("error", f"this is a fault in pyrules, so please report it ({cause})")


def loss(error: BaseException) -> Diagnosis:
    """Why a worker gave no answer. Nothing is then known about its puzzle."""
    if isinstance(error, TimeoutError):
        message = "time ran out and the work would not stop, so it was given up"
        return Diagnosis("timeout", message, "time")
    if isinstance(error, ImportError):
        raise SetupError(f"a worker cannot load a package ({error}); install pyrules there")
    # A worker's death is an OSError too, but has no number from the system.
    if isinstance(error, SetupError) or getattr(error, "errno", None):
        raise error
    return Diagnosis("timeout", f"the process that worked on this puzzle died ({error})")


def _origin(error: BaseException) -> str:
    origin, trace = "", error.__traceback__
    while trace:
        origin = f" at {Path(trace.tb_frame.f_code.co_filename).name}:{trace.tb_lineno}"
        trace = trace.tb_next
    return origin
