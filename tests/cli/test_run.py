import contextlib
import io
import os
import pickle
import pty
import socket
import subprocess

import numpy as np
import pytest

from harness.processes import NPUEMU, npuemu_command

X = np.float32([[1.5, -2.25], [3, 4]])


@pytest.fixture
def run(npu_address, tmp_path):
    np.save(tmp_path / "x.npy", X)
    return lambda *words, **options: npuemu_command("run", *words, "--address", npu_address, cwd=tmp_path, **options)


def assert_one_line_error(result, *words):
    assert result.returncode != 0
    assert result.stdout == ""
    assert result.stderr.endswith("\n")
    assert result.stderr[:-1].isprintable()
    for word in words:
        assert word in result.stderr


def test_files_go_through_a_private_server(tmp_path):
    np.save(tmp_path / "my x.npy", np.asfortranarray(X.astype(">f4")))
    (tmp_path / "numpy.py").write_text("raise SystemExit('not the real one')")
    words = ["run", "take", "--self", "my x.npy", "--index", "[3, 1]", "-o", "my x.npy"]
    result = npuemu_command(*words, cwd=tmp_path, env=os.environ | {"PYTHONSAFEPATH": "1"})
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    np.testing.assert_array_equal(np.load(tmp_path / "my x.npy"), np.float32([4, -2.25]), strict=True)


def test_bfloat16_is_saved_as_float32(run, tmp_path):
    assert run("cast", "--self", "x.npy", "--dtype", "bfloat16", "-o", "y.npy").returncode == 0
    np.testing.assert_array_equal(np.load(tmp_path / "y.npy"), X, strict=True)


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("frac --input [1.5,-Infinity]", "[0.5, nan]"),
        ("cat --tensors [1] [2,3] --dim 0", "[1, 2, 3]"),
        ("WeightQuantBatchMatmulV2 --self [[1,1]] --weight [[1],[-2]] --antiquant-scale 3", "[[-3.]]"),
        ("InplaceFrac --input-ref=[7]", "[0]"),
        ("argmax --self x.npy --dim -1", "[0, 1]"),
        ("argmax --self [1,5,nan] --keepdim --dim=0", "[2]"),
        ("argmax --self [1,5] --dim 0 --keepdim False", "1"),
        ("masked-select --self [1, 2, 3] --mask [1,0,1]", "[1, 3]"),
        ("masked_select --self [0.1234567891234,2] --mask [True,false]", "[0.1234567891234]"),
        ("take --self [18446744073709551615] --index 0", "18446744073709551615"),
        ("take --self x.npy --index []", "[]"),
        ("replication_pad1d --self [[1,2,3]] --padding -1 2", "[[2, 3, 3, 3]]"),
        ("aclnnReplicationPad1d --self [[1,2]] --padding [1,0]", "[[1, 1, 2]]"),
    ],
)
def test_literals_take_a_type_that_the_operator_allows(run, words, printed):
    result = run(*words.split())
    assert (result.stdout.strip(), result.stderr) == (printed, "")


def test_pipes_work_at_both_ends(run, tmp_path):
    result = run(
        "frac", "--input", "/dev/stdin", "-o", "/dev/stdout", input=(tmp_path / "x.npy").read_bytes(), text=False
    )
    assert np.load(io.BytesIO(result.stdout)).tolist() == [[0.5, -0.25], [0, 0]]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("tak", "did you mean take?"),
        ("take --self x.npy", "Take: index is missing"),
        ("take --self x.npy --indx [0]", "no argument '--indx'; allowed: --self, --index"),
        ("take --self x.npy --index", "--index needs a value"),
        ("take --self x.npy --index [0] --index [1]", "given twice"),
        ("take --self x.npy --index [0.5]", "allowed: int32, int64"),
        ("take --self x.npy --index [[0],[1,2]]", "rows of equal length"),
        ("take --self x.npy --index [0,", "not valid JSON"),
        ("take --self x.npy --index [9]", "index[0] is 9; allowed: -4 to 3 [ACL 507035"),
        ("take --self [bold]\x1b[2J.npy --index [0]", "cannot read '[bold]\\x1b[2J.npy'"),
        ("argmax --self [16777217] --dim 0", "no allowed type holds"),
        ("argmax --self x.npy --dim first", "dim is 'first'; allowed: an integer"),
        ("frac --input [1e40]", "no allowed type holds"),
        ("frac --input .", "Is a directory"),
        ("frac --input x.npy -o nowhere/y.npy", "cannot write 'nowhere/y.npy'"),
    ],
)
def test_a_mistake_is_one_line(run, words, expected):
    assert_one_line_error(run(*words.split()), expected)


class Bomb:
    def __reduce__(self):
        return open, ("unpickled", "w")


def saved(save, value):
    file = io.BytesIO()
    save(file, value)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (saved(np.save, X)[:-1], "is truncated: float32 (2, 2) needs 16 bytes, and it has 15"),
        (saved(np.save, X)[:20], "is truncated"),
        (b"", "is truncated"),
        (b"1,2,3\n", "not a .npy file"),
        (saved(np.savez, X), "zip archive"),
        (saved(np.save, np.array([Bomb()])), "pickled"),
        (pickle.dumps(Bomb()), "not a .npy file"),
        (saved(np.save, np.array(["text"])), "Frac: input: the device has no type '<U4'"),
        (saved(np.save, np.zeros(2)), "use float32"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_one_line_and_nothing_is_unpickled_or_lost(run, tmp_path, content, expected):
    (tmp_path / "bad.npy").write_bytes(content)
    assert_one_line_error(run("frac", "--input", "bad.npy", "-o", "x.npy"), expected)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.npy", "x.npy"]
    assert (np.load(tmp_path / "x.npy") == X).all()


def test_an_unreachable_server_is_one_line(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        result = npuemu_command("run", "frac", "--input", "[1]", "--address", address, "-o", tmp_path / "y.npy")
    assert_one_line_error(result, f"cannot reach an npuemu server at '{address}'")


def test_a_long_transfer_shows_progress_on_a_terminal(npu_address, tmp_path):
    np.save(tmp_path / "big.npy", np.zeros(40 << 20, np.uint8))
    screen, terminal = pty.openpty()
    words = ["run", "frac", "--input", "big.npy", "-o", "y.npy", "--address", npu_address]
    with subprocess.Popen([*NPUEMU, *words], cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        shown = b""
        # To the end, or the command would block on a full terminal. Linux signals the end with an error.
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert b"Uploading" in shown
    assert b"Downloading" in shown
    assert b"/40.0 MiB" in shown
