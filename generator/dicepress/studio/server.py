"""Runs the studio on this machine alone, until it is told to stop."""

import os
import socket
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from werkzeug.serving import WSGIRequestHandler, make_server

from dicepress.errors import Place, UserError

ADDRESS = "127.0.0.1"
# A browser keeps drafts by port, so the same one is used whenever it is free.
USUAL_PORT = 8266


class _Handler(WSGIRequestHandler):
    disable_nagle_algorithm = True  # or each streamed part may wait 40 ms

    def log(self, type: str, message: str, *args: object) -> None:
        """An address may hold the name of a class list, so none is written anywhere."""


class Server:
    """It listens from the moment that it is made. Port 0 stands for any free one."""

    def __init__(self, port: int | None = None, font: Path | None = None) -> None:
        from dicepress.studio.app import create_app

        with _listen(port) as listener:
            self.port: int = listener.getsockname()[1]
            app = create_app(self.port, self.stop, font)
            self._http = make_server(
                ADDRESS, self.port, app, True, request_handler=_Handler, fd=listener.fileno()
            )
        self.url = f"http://{ADDRESS}:{self.port}/"
        self._last_used = time.monotonic()
        app.before_request(self._used)

    def run(self, patience: float | None = None) -> None:
        """Until it is stopped, or has had no request for `patience` seconds."""
        if patience is not None:
            Thread(target=self._stop_when_idle, args=(patience,), daemon=True).start()
        self._http.serve_forever(poll_interval=0.1)

    def stop(self) -> None:
        Thread(target=self._http.shutdown, daemon=True).start()

    def _used(self) -> None:
        self._last_used = time.monotonic()

    def _stop_when_idle(self, patience: float) -> None:
        while (left := self._last_used + patience - time.monotonic()) > 0:
            time.sleep(left)
        self.stop()


def serve(
    port: int | None = None,
    *,
    browser: bool = True,
    font: Path | None = None,
    patience: float | None = None,
) -> None:
    server = Server(port, font)
    print(f"The studio is at {server.url}\nStop it with its Quit button, or Ctrl-C.", flush=True)
    if browser:
        Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    server.run(patience)


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((ADDRESS, USUAL_PORT))
    try:
        return socket.create_server((ADDRESS, port or 0))
    except OSError as error:
        raise UserError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.",
            "Choose another, or leave `--port` out.",
            Place("--port"),
        ) from None
