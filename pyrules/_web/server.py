"""The workbench's server. It answers only its own page, on this machine."""

import mimetypes
import select
import socket
from concurrent.futures import Executor, Future, wait
from typing import Any

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from .._resources import STATIC
from .._services.playing import script_source
from .actions import ACTIONS, act
from .catalogue import examples

_MOST_BYTES = 200_000
# Cancelling costs a fresh worker, so work that is about as quick as starting one may finish.
_QUICK_SECONDS = 1.5
_WATCH_SECONDS = 0.1


def application(workers: Executor, seconds: float) -> Flask:
    # Windows may call scripts plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__, static_folder=STATIC, static_url_path="/static")
    app.config["MAX_CONTENT_LENGTH"] = _MOST_BYTES
    policy = (
        f"default-src 'none'; script-src 'self' {script_source()}; "
        "style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; "
        "frame-ancestors 'none'; base-uri 'none'"
    )

    @app.before_request
    def only_from_this_page() -> None:
        # Another site's name can be made to point here, and another site's page can post here.
        if request.host.rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
            abort(403, "the workbench answers only at 127.0.0.1")
        if request.headers.get("Origin", f"http://{request.host}") != f"http://{request.host}":
            abort(403, "the workbench answers only its own page")

    @app.after_request
    def with_policy(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    @app.errorhandler(HTTPException)
    def as_json(error: HTTPException) -> tuple[dict[str, Any], int]:
        too_long = f"the workbench takes at most {_MOST_BYTES:,} bytes"
        return {"error": too_long if error.code == 413 else error.description}, error.code or 500

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("workbench.html")

    @app.get("/examples")
    def gallery() -> list[dict[str, str]]:
        return examples()

    @app.post("/api/<action>")
    def api(action: str) -> tuple[dict[str, Any], int]:
        body = request.get_json()
        if action not in ACTIONS:
            abort(404)
        if not isinstance(body, dict) or not all(isinstance(v, str) for v in body.values()):
            abort(400, "the request must be a JSON object of strings")
        future = workers.submit(act, action, body, seconds)
        if not _awaited(future, request.environ["werkzeug.socket"]):
            abort(400, "the request was withdrawn")
        # A worker that is stopped, or dies, gives an OSError.
        if isinstance(error := future.exception(), OSError | MemoryError):
            abort(503, "the work did not finish in time, so nothing is known")
        if error:
            abort(500, f"this is a fault in pyrules, so please report it ({error!r:.300})")
        reply = future.result()
        return reply, 422 if "error" in reply else 200

    return app


def _awaited(future: "Future[Any]", client: socket.socket) -> bool:
    """Wait for the work. If the client hangs up first, cancel it, which frees its worker."""
    seconds = _QUICK_SECONDS
    while not wait([future], seconds).done:
        if _has_hung_up(client):
            future.cancel()
            return False
        seconds = _WATCH_SECONDS
    return True


def _has_hung_up(client: socket.socket) -> bool:
    try:
        return bool(select.select([client], [], [], 0)[0]) and not client.recv(1, socket.MSG_PEEK)
    except ConnectionError:
        return True
