"""A logic-programming rules engine for puzzles.

    puzzle = pyrules.load("einstein.puz")
    result = pyrules.solve(puzzle)

The names in `__all__` are the whole public interface. Prolog starts on first use.
"""

# Nothing is imported until it is used, so that the command is ready for Ctrl-C at once.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if not name.startswith("_") or name in ("__all__", "__version__"):
            _load()
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        _load()
        return list(globals())

    def _load() -> None:
        from . import _api

        globals().update({name: getattr(_api, name) for name in ("__all__", *_api.__all__)})


del TYPE_CHECKING
