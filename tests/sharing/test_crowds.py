"""Very many calls and connections. `make test-fleet` has a thousand sessions."""

import contextlib
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from grpc._cython import cygrpc

import npuemu
from harness.apis import GrpcApi, raises
from harness.internals import connection_of
from harness.processes import NPUEMU, server
from harness.stalls import BLOCKABLE, blocked

# Older releases of grpcio take the registration and ignore it.
HAS_A_QUEUE_FOR_PINGS = hasattr(cygrpc.AioServer, "add_registered_method_handlers")


@pytest.mark.slow
def test_ten_thousand_pending_calls_cancel_nobodys():
    values = np.arange(1 << 19)
    with (
        server("--lease-seconds=600", command=BLOCKABLE) as process,
        contextlib.ExitStack() as stack,
        ThreadPoolExecutor() as pool,
    ):
        *busy, bystander = (stack.enter_context(GrpcApi(process.address)) for _ in range(11))
        address = bystander.malloc(values.nbytes)
        with blocked(process):
            calls = [api.start("GetMemoryInfo") for api in busy for _ in range(1000)]
            upload = pool.submit(bystander.write, address, values.tobytes())
            time.sleep(0.5)  # for the last of them to arrive
            ping = bystander.start("Ping")
        ping.result()
        assert not (HAS_A_QUEUE_FOR_PINGS and sum(call.done() for call in calls) > 9000)
        upload.result()
        assert {call.code() for call in calls} == {grpc.StatusCode.OK}
        assert bystander.read(address, values.nbytes) == values.tobytes()


def test_connections_are_not_limited_by_the_shells_soft_limit_on_files():
    with_few_files = ["sh", "-c", 'ulimit -Sn 48 && exec "$@"', "sh", *NPUEMU]
    with server(command=with_few_files) as process, contextlib.ExitStack() as stack:
        apis = [stack.enter_context(GrpcApi(process.address)) for _ in range(60)]
        assert all(api.malloc(1) for api in apis)


def test_a_transfer_that_grpc_drops_is_not_called_a_lost_session(npu_address):
    with npuemu.connect(npu_address) as device:
        x = device.tensor(np.arange(1 << 19))
        connection = connection_of(device)
        # gRPC itself fails a call to this, as it does one that it has no room for.
        real, connection.download = connection.download, connection.channel.unary_stream("/no.Such/Method")
        with raises(207005, "TOO_MANY_OUTSTANDING", "dropped", "the session goes on"):
            x.numpy()
        connection.download = real
        assert x.numpy()[-1] == (1 << 19) - 1
