import sys

import numpy as np
import pytest

import npuemu
from harness.apis import memory_held, raises
from harness.processes import npuemu_command, server, wait_until
from npuemu import ops


def frac_works(address):
    values = np.arange(0x7C00, dtype=np.uint16).view(np.float16)
    with npuemu.connect(address) as device:
        return (ops.frac(values, device=device).numpy() == values - np.trunc(values)).all()


@pytest.mark.slow
def test_kernels_are_cached_and_a_damaged_entry_is_compiled_again(tmp_path):
    def run():
        with server("--cache-dir", tmp_path) as process:
            assert frac_works(process.address)
        (entry,) = tmp_path.glob("*/frac-*")
        return entry, entry.stat().st_ino

    entry, inode = run()
    assert run() == (entry, inode)
    entry.write_bytes(entry.read_bytes()[:-100])
    assert run()[1] != inode


@pytest.mark.exhaustive
def test_a_program_is_told_of_compiling_once_and_only_while_the_cache_is_cold(tmp_path, monkeypatch):
    monkeypatch.setenv("NPUEMU_CACHE_DIR", str(tmp_path))
    program = "import npuemu; d = npuemu.connect(); x = d.tensor([1.5], 'f4'); print(npuemu.ops.neg(x).numpy())"
    runs = [npuemu_command("exec", "--", sys.executable, "-c", program) for _ in "12"]
    assert [(run.stdout, run.stderr.count("compiling kernels")) for run in runs] == [("[-1.5]\n", 1), ("[-1.5]\n", 0)]


@pytest.mark.slow
def test_a_processor_with_no_vector_extensions_and_an_unwritable_cache(tmp_path):
    (tmp_path / "file").touch()
    with server("--cache-dir", tmp_path / "file", NUMBA_CPU_NAME="generic") as process:
        assert frac_works(process.address)
        assert "cannot store kernel" in process.stderr.readline()


@pytest.mark.slow
def test_a_failed_compilation_is_a_fault_and_is_tried_again(tmp_path):
    broken = tmp_path / "numba.py"
    broken.write_text("raise SystemExit(3)")
    with server("--cache-dir", tmp_path / "cache", PYTHONPATH=str(tmp_path)) as process:
        with raises(500000, "INTERNAL", "Frac: the server could not compile"):
            frac_works(process.address)
        broken.unlink()
        assert frac_works(process.address)


def test_a_closed_sessions_work_does_not_wait_for_its_compiler(tmp_path):
    (tmp_path / "numba.py").write_text("import sys; sys.stdin.read(); sys.exit()")
    with server("--cache-dir", tmp_path / "cache", PYTHONPATH=str(tmp_path)) as process:
        with npuemu.connect(process.address) as device:
            ops.frac(device.empty(4, np.float32))
            with raises(507046, "STREAM_TIMEOUT"):
                device.default_stream.synchronize(timeout=0.05)
        wait_until(lambda: memory_held(process.address) == 0)


@pytest.mark.parametrize("operator", ["take", "masked_select"])
@pytest.mark.slow
def test_rewriting_indices_masks_and_workspace_under_a_kernel_reaches_nothing_else(operator):
    size = 1 << 21
    with npuemu.local(memory="128MiB") as device:
        fenced_in, fenced_out = device.empty(3 * size, np.uint8), device.empty(3 * size, np.uint8)
        source, out = fenced_in[size:-size], fenced_out[size:-size]
        for tensor, byte in [(fenced_in, 0xEE), (source, 1), (fenced_out, 2)]:
            tensor.memset(byte)
        steering = device.empty(size, np.int32 if operator == "take" else bool)
        length, executor = getattr(npuemu.aclnn, f"{operator}_get_workspace_size")(source, steering, out[:])
        executor.set_repeatable()
        workspace, vandal = device.empty(length, np.uint8), device.stream()
        for round_number in range(40):
            steering.memset(0 if operator == "take" else 1)
            getattr(npuemu.aclnn, operator)(workspace, length, executor)
            for byte in (0x7F, 0, 0x80, 0xFF, round_number) * 4:
                workspace.memset(byte, vandal)
            steering.memset(0x7F if operator == "take" else round_number % 2, vandal)
            try:
                device.synchronize()
            except npuemu.StreamFaultError:
                assert operator == "take"
                out.memset(2)
            result = fenced_out.numpy()
            assert result.max() == 2
            assert result[:size].min() == result[-size:].min() == 2
