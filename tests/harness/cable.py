"""A TCP relay on loopback that can go silent, as a network does, without closing anything."""

import contextlib
import selectors
import socket
import threading


class Cable(contextlib.AbstractContextManager):
    def __init__(self, server_address):
        host, port = server_address.split(":")
        self._server = host, int(port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets = [self._listener]
        self._is_cut = False
        self._thread = threading.Thread(target=self._relay)
        self._thread.start()

    def cut(self):
        self._is_cut = True
        self._thread.join()

    def __exit__(self, *_):
        self.cut()
        for end in self._sockets:
            end.close()

    def _relay(self):
        with selectors.DefaultSelector() as selector, contextlib.suppress(OSError):
            selector.register(self._listener, selectors.EVENT_READ)
            while not self._is_cut:
                for key, _ in selector.select(0.01):
                    if key.fileobj is self._listener:
                        near, far = self._listener.accept()[0], socket.create_connection(self._server)
                        self._sockets += [near, far]
                        selector.register(near, selectors.EVENT_READ, far)
                        selector.register(far, selectors.EVENT_READ, near)
                    elif data := key.fileobj.recv(1 << 16):
                        key.data.sendall(data)
                    else:
                        return
