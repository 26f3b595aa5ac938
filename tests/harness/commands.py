"""The command stream with no client library in between."""

import queue

from npuemu.v1 import commands_pb2, commands_pb2_grpc


class RawCommands:
    def __init__(self, api):
        self._batches = queue.SimpleQueue()
        stub = commands_pb2_grpc.CommandServiceStub(api.channel)
        self.call = stub.Run(iter(self._batches.get, None), metadata=api.metadata)
        self.replies = (reply for response in self.call for reply in response.replies)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.finish()

    def send(self, *commands):
        self._batches.put(commands_pb2.RunRequest(commands=commands))

    def finish(self):
        self._batches.put(None)

    def ask(self, **command):
        self.send({"id": 1, **command})
        return next(self.replies)
