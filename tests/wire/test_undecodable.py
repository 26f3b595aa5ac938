import signal

import grpc
from grpc_health.v1 import health_pb2
from grpc_reflection.v1alpha import reflection_pb2

from harness.apis import CHANNEL_OPTIONS, GrpcApi, raises
from harness.processes import server
from npuemu.v1 import monitor_pb2, operators_pb2, runtime_pb2

GARBAGE = b"\xff\xff"


def test_an_undecodable_request_is_refused_and_logs_no_traceback():
    modules = runtime_pb2, monitor_pb2, health_pb2, reflection_pb2
    services = [service for module in modules for service in module.DESCRIPTOR.services_by_name.values()]
    services.append(operators_pb2.DESCRIPTOR.services_by_name["TakeService"])
    with server("--token=secret") as process:
        with GrpcApi(process.address, "secret") as api, grpc.insecure_channel(process.address, CHANNEL_OPTIONS) as bare:
            # grpcio declares Health.List, and does not implement it.
            for method in (method for service in services for method in service.methods if method.name != "List"):
                call = bare.stream_stream(f"/{method.containing_service.full_name}/{method.name}")
                # An upload asks for the token before it reads.
                for metadata in (api.metadata,) if method.name == "Upload" else (api.metadata, ()):
                    with raises(100000, "REQUEST_INVALID", method.name, "cannot be parsed", method.input_type.name):
                        list(call(iter([GARBAGE]), metadata=metadata))
            assert api.malloc(1)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
