"""A loopback proxy in front of a test's own server, for a network that misbehaves."""

import socket
import threading
import time
from contextlib import contextmanager, suppress


class Proxy:
    """Passes bytes both ways, except within `dropping`, `swallowing` and `delaying`."""

    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._mode = None
        self._delay = 0.0
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for connection in [self._listener, *self._sockets]:
            _cut(connection)
            connection.close()

    @contextmanager
    def dropping(self):
        """Every connection is closed, new ones too, as by a server that has stopped."""
        with self._in_mode("drop"):
            for connection in list(self._sockets):
                _cut(connection)
            yield

    def swallowing(self):
        """Bytes vanish. A connection that has lost any stays open, and dead for good."""
        return self._in_mode("swallow")

    def delaying(self, seconds):
        """Every chunk is held for so long."""
        self._delay = seconds
        return self._in_mode("delay")

    @contextmanager
    def _in_mode(self, mode):
        self._mode = mode
        try:
            yield
        finally:
            self._mode = None

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._mode == "drop":
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._sockets += [near, far]
                dead = threading.Event()
                for ends in (near, far), (far, near):
                    threading.Thread(target=self._pass_on, args=(*ends, dead), daemon=True).start()

    def _pass_on(self, source, sink, dead):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if self._mode == "swallow":
                    dead.set()
                if self._mode == "delay":
                    time.sleep(self._delay)
                if not dead.is_set():
                    sink.sendall(chunk)
        if not dead.is_set():
            _cut(sink)


def _cut(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
