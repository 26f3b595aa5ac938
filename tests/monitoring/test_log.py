import json
import signal
import socket

import npuemu
from harness.apis import GrpcApi, raises
from harness.processes import server
from harness.tenants import reload, tenant_server
from npuemu.v1 import runtime_pb2


def last_words(process):
    process.send_signal(signal.SIGINT)
    return process.stderr.read()


def test_refused_logins_are_logged_once_for_a_host_and_cause_and_the_rest_are_counted():
    with server("--token=secret", "--log-format=json") as process, GrpcApi(process.address, "secret") as api:
        for token in (None, None, "guess-1", "guess-2"):
            with raises(507033, "UNAUTHENTICATED"):
                npuemu.connect(process.address, token=token)
        for claim in ("no address", "fe80::1%anything", *(f"192.0.2.{host}" for host in range(30))):
            with raises(507033, "UNAUTHENTICATED"):
                api.runtime.OpenSession(runtime_pb2.OpenSessionRequest(), metadata=[("x-forwarded-for", claim)])
        log = last_words(process)
    *refusals, rest = map(json.loads, log.splitlines())
    assert [line["message"].rpartition(": ")[2] for line in refusals[:2]] == ["it has no token", "its token is unknown"]
    hosts = [line["peer"].rpartition(":")[0] for line in refusals]
    assert hosts[:4] == ["127.0.0.1", "127.0.0.1", "fe80::1 via 127.0.0.1", "192.0.2.0 via 127.0.0.1"]
    assert (len(refusals), rest["count"]) == (10, 26)
    assert "guess" not in log


def frame(kind, flags, stream, payload=b""):
    return len(payload).to_bytes(3) + bytes([kind, flags]) + stream.to_bytes(4) + payload


def test_a_token_that_is_not_text_logs_no_traceback():
    """In HTTP/2 by hand, since gRPC's own clients refuse to send it."""
    headers = {
        b":method": b"POST",
        b":scheme": b"http",
        b":path": b"/npuemu.v1.RuntimeService/OpenSession",
        b":authority": b"localhost",
        b"content-type": b"application/grpc",
        b"te": b"trailers",
        b"authorization": b"Bearer guess\xff",
    }
    block = b"".join(bytes([0, len(name)]) + name + bytes([len(value)]) + value for name, value in headers.items())
    settings, head, empty_message = frame(4, 0, 0), frame(1, 4, 1, block), frame(0, 1, 1, bytes(5))
    with server("--token=secret") as process, socket.create_connection(process.address.split(":")) as connection:
        connection.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + settings + head + empty_message)
        answer = b""
        while b"grpc-status" not in answer:
            answer += (data := connection.recv(4096))
            assert data
        connection.close()
        log = last_words(process)
    assert "Traceback" not in log
    assert "guess" not in log


def test_a_rejected_tenants_file_is_not_called_reloaded(tmp_path):
    with tenant_server(tmp_path, log_level="info", alice="") as process:
        assert "reloaded" in reload(process)
        process.tenants_file.write_text("oops")
        log = reload(process) + last_words(process)
    assert "kept the old tenants" in log
    assert "reloaded" not in log.replace(str(tmp_path), "")
