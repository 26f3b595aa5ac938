"""Everything public in the release is still there, and unchanged."""

import json
import re
from pathlib import Path

import pytest

from compatibility import c_api, python_api
from harness.processes import run_python

ROOT = Path(__file__).parents[2]


def assert_none(losses):
    losses = list(losses)
    if losses:
        pytest.fail("\n".join(["Lost or changed since the release:", *losses]), pytrace=False)


def python_snapshot(**environment):
    result = run_python(Path(python_api.__file__).read_text("utf-8"), **environment)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def error_table(root):
    """From the generated page, which `make lint` keeps equal to the code's table."""
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \| (\w+) \| `(\w+)` \|", (root / "docs/errors.md").read_text(), re.M)
    return {reason: " ".join(codes) for reason, *codes in rows}


def test_python_names_and_the_command_line(released):
    old = python_snapshot(**released)
    # One of each sort, so that a snapshot which misses a sort cannot pass.
    assert old.keys() >= {
        "npuemu.connect()",
        "npuemu.ops.add()",
        "npuemu.aclnn.add_get_workspace_size()",
        "npuemu.Tensor.numpy_async()",
        "npuemu.Tensor.shape",
        "npuemu.Tensor.__getitem__",
        "npuemu.Finding.reason",
        "npuemu.Faults()",
        "npuemu.MemoryInfo.free",
        "npuemu.Format.ND",
        "npuemu.AclError.code",
        "npuemu.ParameterError's base ValueError",
        "npuemu.v1.operators_pb2_grpc.AbsServiceStub",
        "the pytest fixture npu",
        "pytest --npu-memory",
        "pytest's markers: npu",
        "`npuemu serve --policy fair`",
        "$NPUEMU_LISTEN for `npuemu serve --listen`",
    }
    assert_none(python_api.losses(old, python_snapshot()))


def test_error_reasons(release):
    old = error_table(release)
    assert old["SHAPE_INVALID"] == "161002 INVALID_ARGUMENT ParameterError"
    assert_none(python_api.losses(old, error_table(ROOT)))


def test_c_headers(released_toolkit, toolkit):
    declared = c_api.declarations(released_toolkit / "include/acl/acl.h")
    assert declared.keys() >= {"aclrtMalloc", "ACL_SUCCESS", "ACL_FLOAT", "aclrtStream", "aclrtMemLocation"}
    assert_none(c_api.header_losses(released_toolkit / "include", toolkit / "include"))


def test_c_exports(released_toolkit, toolkit):
    for name in sorted(path.name for path in (released_toolkit / "lib64").iterdir()):
        old, new = (c_api.exported_functions(folder / "lib64" / name) for folder in (released_toolkit, toolkit))
        assert "aclnnAdd" in old
        assert_none(f"{function} is gone from {name}" for function in sorted(old - new))


@pytest.mark.parametrize(
    ("new", "losses"),
    [
        (lambda a, b=1, *, c=2: 0, []),
        (lambda a=0, b=1, more=0, *, other=0, c=2, **rest: 0, []),
        (lambda a, b=1: 0, ["c is gone"]),
        (lambda a, more=0, b=1, *, c=2: 0, ["b has moved"]),
        (lambda a, *, b=1, c=2: 0, ["b was positional or keyword, and is now keyword-only"]),
        (lambda a, b=2, *, c=2: 0, ["b's default was 1, and is now 2"]),
        (lambda a, b, *, c=2: 0, ["b's default was 1, and is now gone"]),
        (lambda a, b=1, *, c=2, more: 0, ["more is new, and has no default"]),
    ],
)
def test_what_a_python_function_may_become(new, losses):
    old = python_api.parameters(lambda a, b=1, *, c=2: 0)
    assert list(python_api.parameter_losses(old, python_api.parameters(new))) == losses


@pytest.mark.parametrize(
    ("old", "new", "is_allowed"),
    [
        ("int f(T *a);", "int f(const T* renamed);\nint g(void);", True),
        ("int f(const T *a);", "int f(T *a);", False),
        ("int f(T **a);", "int f(const T **a);", False),
        ("T *f(void);", "const T *f(void);", False),
        ("int f(int a);", "int f(int a, int b);", False),
        ("int f(void);", "/* int f(void); */", False),
        ("#define A 1", "#define A 2", False),
        ("typedef enum E { A = 0 } E;", "typedef enum E { A = 0, B = 1 } E;", True),
        ("typedef enum E { A = 0 } E;", "typedef enum E { A = 1 } E;", False),
        ("typedef struct S { int a; } S;", "typedef struct S { int a; int b; } S;", False),
    ],
)
def test_what_a_header_may_become(tmp_path, old, new, is_allowed):
    for folder, text in (("old", old), ("new", new)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.h").write_text(text)
    assert (c_api.header_losses(tmp_path / "old", tmp_path / "new") == []) == is_allowed
