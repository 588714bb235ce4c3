"""`pyrules serve`."""

import json
import logging
import socket
from argparse import Namespace
from typing import NoReturn

from .._errors import RequestError, SetupError
from .._report.records import FORMAT
from .._workers import KillablePool


def run(options: Namespace) -> NoReturn:
    try:
        from werkzeug.serving import make_server

        from .._web.server import application
    except ImportError:
        raise SetupError("the workbench needs Flask: install the extra called web") from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        listener = socket.create_server(("127.0.0.1", options.port))
    except (OSError, OverflowError):
        raise RequestError(
            f"port {options.port} cannot be used; choose another with --port"
        ) from None
    seconds = options.timeout or 3600
    with listener, KillablePool(options.jobs, seconds) as workers:
        port = listener.getsockname()[1]
        app = application(workers, seconds)
        server = make_server("127.0.0.1", port, app, threaded=True, fd=listener.fileno())
        url = f"http://127.0.0.1:{port}/"
        line = json.dumps({"format": FORMAT, "url": url})
        print(line if options.json else f"The workbench is at {url} (Ctrl-C stops it)", flush=True)
        server.serve_forever()
    # The server swallows Ctrl-C, which is the only way that it ends.
    raise KeyboardInterrupt
