"""The operators' stubs, which are built on demand, behave as protoc's do."""

import asyncio
import inspect
import pickle
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from npuemu.v1 import operators_pb2, operators_pb2_grpc, runtime_pb2_grpc
from npuemu.v1.operators_pb2_grpc import (
    AbsService,
    AbsServiceServicer,
    AbsServiceStub,
    add_AbsServiceServicer_to_server,
)

SERVICES = operators_pb2.DESCRIPTOR.services_by_name
REQUEST = operators_pb2.AbsServiceGetWorkspaceSizeRequest(out={"address": 7})
RESPONSE = operators_pb2.AbsServiceGetWorkspaceSizeResponse(executor=7, workspace_size=512)
METADATA = (("size", "512"),)


class PhaseOneOnly(AbsServiceServicer):
    def GetWorkspaceSize(self, request, context):  # noqa: N802
        size = int(dict(context.invocation_metadata())["size"])
        return operators_pb2.AbsServiceGetWorkspaceSizeResponse(executor=request.out.address, workspace_size=size)


@pytest.fixture
def address():
    with ThreadPoolExecutor(1) as pool:
        server = grpc.server(pool)
        add_AbsServiceServicer_to_server(PhaseOneOnly(), server)
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        yield f"127.0.0.1:{port}"
        server.stop(None).wait()


def test_a_stub_calls_a_servicer(address):
    with grpc.insecure_channel(address) as channel:
        stub = AbsServiceStub(channel)
        assert stub.GetWorkspaceSize(REQUEST, metadata=METADATA) == RESPONSE
        with pytest.raises(grpc.RpcError) as caught:
            stub.Execute(operators_pb2.AbsServiceExecuteRequest())
    assert (caught.value.code(), caught.value.details()) == (grpc.StatusCode.UNIMPLEMENTED, "Method not implemented!")


def test_both_ends_work_with_asyncio():
    class Asynchronous(PhaseOneOnly):
        async def GetWorkspaceSize(self, request, context):  # noqa: N802
            return super().GetWorkspaceSize(request, context)

    async def call():
        server = grpc.aio.server()
        add_AbsServiceServicer_to_server(Asynchronous(), server)
        port = server.add_insecure_port("127.0.0.1:0")
        await server.start()
        try:
            async with grpc.aio.insecure_channel(f"127.0.0.1:{port}") as channel:
                return await AbsServiceStub(channel).GetWorkspaceSize(REQUEST, metadata=METADATA)
        finally:
            await server.stop(None)

    assert asyncio.run(call()) == RESPONSE


@pytest.mark.filterwarnings("ignore::grpc.experimental.ExperimentalApiWarning")
def test_the_static_class_needs_no_channel(address):
    assert AbsService.GetWorkspaceSize(REQUEST, address, insecure=True, metadata=METADATA) == RESPONSE

    def parameters(function):
        return [(p.name, p.default) for p in inspect.signature(function).parameters.values()]

    assert parameters(AbsService.Execute) == parameters(runtime_pb2_grpc.RuntimeService.OpenSession)


def test_every_stub_reaches_its_service(npu_address):
    with grpc.insecure_channel(npu_address) as channel:
        for name in SERVICES:
            stub = getattr(operators_pb2_grpc, f"{name}Stub")(channel)
            with pytest.raises(grpc.RpcError) as caught:
                stub.Execute(getattr(operators_pb2, f"{name}ExecuteRequest")())
            assert dict(caught.value.trailing_metadata())["npuemu-reason"] == "SESSION_MISSING"


def test_the_names_are_a_modules_usual_ones():
    expected = {form.format(s) for s in SERVICES for form in ("{}", "{}Stub", "{}Servicer", "add_{}Servicer_to_server")}
    assert expected <= set(dir(operators_pb2_grpc))
    imported = {}
    exec("from npuemu.v1.operators_pb2_grpc import *", imported)
    for name in expected:
        assert imported[name].__name__ == name
        assert pickle.loads(pickle.dumps(imported[name])) is imported[name]
    assert not hasattr(operators_pb2_grpc, "MissingServiceStub")


def test_it_follows_the_pinned_generator():
    assert operators_pb2_grpc.GRPC_GENERATED_VERSION == runtime_pb2_grpc.GRPC_GENERATED_VERSION


def test_every_method_is_unary_as_the_module_assumes():
    assert not any(m.client_streaming or m.server_streaming for service in SERVICES.values() for m in service.methods)
