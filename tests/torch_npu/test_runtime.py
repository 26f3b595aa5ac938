"""Tensors, streams, memory and devices, and the ways in which a library with a GIL would hang."""

import contextlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import trustme
from support import NPUEMU, error, run


def busy(rounds=20):
    """Queues slow work, whose result is all ones."""
    x = torch.full((512, 512), 1 / 512, device="npu")
    for _ in range(rounds):
        x = x @ x
    return x * 512


def test_a_first_tensor():
    x = torch.tensor([[1.5, -2.0], [3.0, float("inf")]]).npu()
    assert str(x + 1) == str(x.cpu() + 1).removesuffix(")") + ", device='npu:0')"
    assert torch.npu.get_device_name() == "Ascend910B3"
    assert x.bfloat16().argmax().item() == 3
    assert x.long()[0].argmax().item() == 0


def test_transfer_to_npu_runs_a_cuda_script():
    source = "from torch_npu.contrib import transfer_to_npu; x = torch.ones(2).cuda(); print(x.device, x.sum().item())"
    assert run(source).endswith("npu:0 2.0\n")


def test_streams_and_events():
    side, start, end = torch.npu.Stream(), torch.npu.Event(enable_timing=True), torch.npu.Event(enable_timing=True)
    start.record()
    x = busy()
    end.record()
    side.wait_event(end)
    with torch.npu.stream(side):
        total = x.sum()
    torch.npu.current_stream().wait_stream(side)
    assert total.item() == 512 * 512
    assert end.query()
    assert start.elapsed_time(end) > 0


@pytest.mark.parametrize("rows", [1, 4096])
def test_pinned_memory_is_filled_by_the_sync(rows):
    source, result = torch.randn(rows, 512).pin_memory(), torch.zeros(rows, 512).pin_memory()
    result.copy_(source.to("npu", non_blocking=True) * busy()[0], non_blocking=True)
    torch.npu.synchronize()
    assert result.is_pinned()
    assert torch.equal(result, source)


def test_a_forking_data_loader():
    rows = torch.arange(64.0).reshape(16, 4)
    busy()
    loader = torch.utils.data.DataLoader(rows, 4, num_workers=2, pin_memory=True, multiprocessing_context="fork")
    assert sum(batch.to("npu", non_blocking=True).sum() for batch in loader).item() == rows.sum()


def test_save_and_load(tmp_path):
    x = torch.randn(5, 7)
    torch.save({"x": x.npu().t()}, tmp_path / "saved.pt")
    loaded = torch.load(tmp_path / "saved.pt")["x"]
    assert loaded.device.type == "npu"
    assert torch.equal(loaded.cpu(), x.t())


@pytest.mark.parametrize("rows", [1, 512])
def test_a_copy_between_devices_follows_the_work_before_it(rows):
    assert torch.npu.device_count() == 2
    there = busy()[:rows].repeat(1, 2).to("npu:1") + 1
    assert there.device == torch.device("npu:1")
    assert torch.equal((there.to("npu:0") * 2).cpu(), torch.full((rows, 1024), 4.0))


def test_running_out_of_memory_can_be_survived():
    with pytest.raises(torch.OutOfMemoryError):
        torch.empty(1 << 40, dtype=torch.uint8, device="npu")
    assert busy(1).sum().item() == 512 * 512


def test_random_numbers_repeat_from_a_seed():
    def draw():
        ones = torch.ones(1000, device="npu")
        return torch.stack([torch.rand_like(ones), torch.randn_like(ones), torch.dropout(ones, 0.25, True)]).cpu()

    torch.manual_seed(3)
    first, second = draw(), draw()
    torch.manual_seed(3)
    assert torch.equal(draw(), first)
    assert (first != second).any(1).all()
    assert first.mean(1).tolist() == pytest.approx([0.5, 0, 1], abs=0.1)


@pytest.mark.parametrize("mask", ["none", "causal", "bool", "float"])
def test_attention_and_its_gradients(mask):
    torch.manual_seed(0)
    inputs, kept = torch.randn(3, 2, 4, 9, 16), (torch.rand(2, 1, 9, 9) > 0.3) | torch.eye(9, dtype=torch.bool)

    def attend(device):
        x = inputs.to(device, copy=True).requires_grad_()
        given = {"bool": kept.to(device), "float": kept.float().to(device)}.get(mask)
        out = torch.nn.functional.scaled_dot_product_attention(*x, given, is_causal=mask == "causal")
        out.square().sum().backward()
        return out, x.grad

    assert max(map(error, attend("npu"), attend("cpu"))) < 1e-5


@pytest.mark.parametrize(
    "wait",
    [lambda: torch.npu.current_stream().query(), lambda: torch.npu.current_stream().npu_stream, torch.npu.empty_cache],
    ids=["query", "npu_stream", "empty_cache"],
)
def test_waiting_for_the_task_queue_with_the_gil_held(wait):
    x = torch.zeros(4, device="npu")
    for _ in range(20):
        for _ in range(100):
            x += 1
        wait()
    assert x.tolist() == [2000] * 4


def test_ending_with_work_queued():
    source = """
        print(torch.npu.mem_get_info()[1] > 0)  # as a first call, it relies on the default device
        x = torch.zeros(4, device="npu")
        for _ in range(5000):
            x += 1
    """
    assert run(source) == "True\n"


def test_one_thread_allocates_while_another_reads_the_statistics():
    source = """
        import threading

        def allocate():
            for _ in range(100):
                torch.empty(3 << 20, device="npu")
                torch.npu.empty_cache()

        torch.npu.init()
        (thread := threading.Thread(target=allocate)).start()
        while thread.is_alive():
            torch.npu.memory_allocated()
        print(torch.ones(2, device="npu").sum().item())
    """
    assert run(source, TASK_QUEUE_ENABLE="0") == "2.0\n"


def test_threads_share_the_device():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda scale: (busy(2) * scale)[0, 0].item(), range(8))) == list(range(8))


def test_faults_and_missing_operators_stop_the_program_and_say_why():
    source = """
        def attempt(work):
            try:
                print(work().cpu())
            except RuntimeError as failure:
                print(failure)

        x = torch.ones(3, device="npu")
        attempt(lambda: x.gather(0, torch.tensor([7], device="npu")))
        attempt(lambda: torch_npu.npu_format_cast(x.expand(16, 3).contiguous(), 29))
    """
    printed = run(source, TASK_QUEUE_ENABLE="0")
    assert "INDEX_OUT_OF_RANGE" in printed
    assert "npuemu cannot run Identity" in printed


@contextlib.contextmanager
def remote_server(folder):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := folder / "server.pem")
    flags = "--listen=127.0.0.1:0", "--memory=256MiB", "--token=letmein", f"--tls-cert={pem}", f"--tls-key={pem}"
    with subprocess.Popen([NPUEMU, "serve", *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            yield {"NPUEMU_ADDRESS": address, "NPUEMU_TOKEN": "letmein", "NPUEMU_CA": str(folder / "ca.pem")}
        finally:
            server.kill()


def test_the_work_runs_on_a_remote_server_with_tls_and_a_token(tmp_path):
    source = f"""
        import subprocess
        x = torch.zeros(4, device="npu")
        for _ in range(300):
            x += 1
        assert x.tolist() == [300] * 4
        subprocess.run([{NPUEMU!r}, "smi", "--json"], check=True)
    """
    with remote_server(tmp_path) as environment:
        (device,) = json.loads(run(source, **environment))["devices"]
    assert device["launches"] >= 300


def test_a_script_that_falls_back_to_the_cpu_fails_with_the_cause(tmp_path):
    command = NPUEMU, "exec", "--", sys.executable, "-c", "import torch; print(torch.npu.is_available())"
    with remote_server(tmp_path) as environment:
        wrong = os.environ | environment | {"NPUEMU_TOKEN": "wrong"}
        result = subprocess.run(command, capture_output=True, text=True, env=wrong)
    assert (result.returncode, result.stdout) == (1, "False\n")
    assert "PyTorch found no NPU, because of this: the server does not know this token" in result.stderr
