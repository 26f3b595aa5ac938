import contextlib
import io
import os
import pickle
import pty
import socket
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest

from harness.processes import NPUEMU, npuemu_command
from npuemu_server import cli

X = np.float32([[1.5, -2.25], [3, 4]])


@pytest.fixture
def run(npu_address, tmp_path):
    np.save(tmp_path / "x.npy", X)
    return lambda *words, **options: npuemu_command("run", *words, "--address", npu_address, cwd=tmp_path, **options)


@pytest.fixture
def run_here(npu_address, tmp_path, monkeypatch, capfd):
    """The same command and server with no new process, for tables of spellings."""
    np.save(tmp_path / "x.npy", X)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRPC_VERBOSITY", "NONE")  # or the command would set it for good

    def run_here(*words):
        monkeypatch.setattr(sys, "argv", ["npuemu", "run", *words, "--address", npu_address])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        return subprocess.CompletedProcess(words, stopped.value.code or 0, *capfd.readouterr())

    return run_here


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
        ("muls --self [1.] --other .5", "[0.5]"),
        ("muls --self -.5 --other -INF", "inf"),
        ("muls --self +2 --other 1000", "2000"),
        ("neg --self [1.E+1,5.]", "[-10.,  -5.]"),
        ("neg --self [[ 1 -2]\n [ 3 4]]", "[[-1,  2],\n [-3, -4]]"),
        ("take --self [1+2j, 3 - 4J, 5] --index [1 0]", "[3.-4.j, 1.+2.j]"),
        ("take --self [1. +2.j -3.5-4.j] --index 1", "-3.5-4.j"),
        ("cat --tensors [1., 2.] [ 3. ] --dim +0", "[1., 2., 3.]"),
        ("foreach_div_scalar_list --x [1.] [3.] --scalars [.5, 2.]", "[2.]\n[1.5]"),
        ("clamp --self [1,5] --min-value null --max-value 2", "[1, 2]"),
    ],
)
def test_literals_take_a_type_that_the_operator_allows(run_here, words, printed):
    result = run_here(*words.split(" "))
    assert (result.stdout.strip(), result.stderr) == (printed, "")


def awkward_values(dtype):
    if dtype == "bool":
        return [np.array([True, False])]
    if "int" in dtype:
        return [np.array([np.iinfo(dtype).min, np.iinfo(dtype).max, 1], dtype)]
    limits = ml_dtypes.finfo(dtype)
    # NumPy pads the first row with spaces, and gives the last one exponents.
    rows = [[-1.5, 3, 0.1, np.nan, -np.inf], [-0.0, 2], [limits.max, limits.smallest_subnormal, np.inf, 1]]
    arrays = [np.array(row, dtype) for row in rows]
    if "complex" in dtype:
        for array in arrays:
            array.imag = array.real[::-1].copy()
    return arrays


@pytest.mark.parametrize("dtype", ["bool", "int64", "uint64", "bfloat16", "float32", "float64", "complex64"])
def test_what_it_prints_reads_back(run_here, dtype):
    def cast(words, *more):
        result = run_here("cast", "--self", *words, "--dtype", dtype, *more)
        assert result.stderr == ""
        return result.stdout

    rows = awkward_values(dtype)
    for array in [*rows, rows[0][0], rows[0][:0], np.resize(rows[0], (2, 2, 300))]:
        saved_as = np.float32 if dtype == "bfloat16" else dtype
        np.save("in.npy", array.astype(saved_as))
        printed = cast(["in.npy"])
        # The shell keeps the lines of "$(...)", and cuts $(...) into words.
        cast([printed] if array.ndim > 1 else printed.split(), "-o", "back.npy")
        back = np.load("back.npy")
        assert (back.shape, back.tobytes()) == (array.shape, array.astype(saved_as).tobytes()), printed


def test_a_file_may_have_a_name_that_python_reads_as_a_number(run_here, tmp_path):
    for name in ("1_2", "j", "007", "12"):
        (tmp_path / name).write_bytes(saved(np.save, np.int64(5)))
    assert {run_here("neg", "--self", name).stdout for name in ("1_2", "j", "007", "./12")} == {"-5\n"}
    assert run_here("neg", "--self", "12").stdout == "-12\n"


def test_each_member_of_a_list_is_saved_apart(run_here):
    words = ["foreach_sqrt", "--x", "[4.]", "[9.]", "-o", "a.npy"]
    assert_one_line_error(run_here(*words), "ForeachSqrt has 2 to save")
    run_here(*words, "-o", "b.npy")
    assert [np.load(name).tolist() for name in ("a.npy", "b.npy")] == [[2], [3]]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("neg --self [1, 2 3]", "a bracket or a comma is missing"),
        ("neg --self [,]", "a bracket or a comma is missing"),
        ("neg --self " + "[" * 100_000, "a bracket or a comma is missing"),
        ("neg --self [1,000]", "'000' is not a number"),
        ("neg --self [1.2.3]", "'1.2.3' is not a number"),
        ("neg --self [0, 1, ..., 9]", "its middle is left out"),
        ("neg --self [" + "9" * 5000 + "]", "has 5000 digits"),
        ("argmax --self [1j] --dim 0", "no allowed type holds"),
        ("clamp-min --self [1] --min-value 1j", "allowed: a real number"),
        ("muls --self [1] --other 1,5", "other is '1,5'"),
        ("cast --self [1] --dtype f4,(", "the device has no type 'f4,('"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_spelling_is_one_line(run_here, words, expected):
    assert_one_line_error(run_here(*words.split()), expected)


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
        ("take --self x.npy --index [0,", "a bracket or a comma is missing"),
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
