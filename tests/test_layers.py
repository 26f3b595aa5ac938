"""What import-linter cannot see: the modules that an import really loads."""

import pytest

from harness.processes import run_python


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("npuemu_server.device.device", {"grpc", "google.protobuf", "npuemu"}),
        ("npuemu_server.rpc.server", {"numba", "scipy", "torch", "ml_dtypes"}),
    ],
)
def test_an_import_loads_no_more_than_it_needs(module, unwanted):
    loaded = run_python(
        f"import sys, {module}, npuemu_server.ops as o; o.operators(); print(*sys.modules)"
    ).stdout.split()
    assert module in loaded
    assert not unwanted & set(loaded)
