"""The lock lets operators be added, and lets none change but in the two compatible ways."""

import gzip
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from npuemu_server.codegen.lock import LOCK_FILE, RELEASED_LOCK_FILE, LockError, lock_text, updated_lock
from npuemu_server.codegen.proto import operators_proto
from npuemu_server.ops import operators

NORM = operators()["LayerNorm"]
PARAMETERS = {parameter.name: parameter for parameter in NORM.parameters}


def changed(parameter_name, **changes):
    parameters = PARAMETERS | {parameter_name: replace(PARAMETERS[parameter_name], **changes)}
    return replace(NORM, parameters=tuple(parameters.values()))


def generate(*declared):
    LOCK_FILE.write_text(text := lock_text(updated_lock(declared)))
    return text


def release(text):
    RELEASED_LOCK_FILE.write_bytes(gzip.compress(text.encode()))
    LOCK_FILE.write_text(text)


@pytest.fixture(autouse=True)
def _checkout_that_released_layer_norm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    RELEASED_LOCK_FILE.parent.mkdir(parents=True)
    release("")
    release(generate(NORM))


SELF, SHAPE, WEIGHT, BIAS, *REST = NORM.parameters
BREAKS = {
    "removed operator": (replace(NORM, name="Other"), "LayerNorm is no longer declared"),
    "header": (replace(NORM, header="norm"), "header was aclnn_layer_norm.h, and is now aclnn_norm.h"),
    "name": (changed("bias", name="beta"), "are now (self, normalized_shape, weight, beta,"),
    "order": (replace(NORM, parameters=(SELF, SHAPE, BIAS, WEIGHT, *REST)), "now (self, normalized_shape, bias,"),
    "removed parameter": (replace(NORM, parameters=NORM.parameters[:-1]), "out, mean)"),
    "added parameter": (replace(NORM, parameters=(*NORM.parameters, replace(BIAS, name="more"))), "rstd, more)"),
    "kind": (changed("eps", kind=SHAPE.kind, c_type="double"), "LayerNorm.eps was `5 real input"),
    "role": (changed("out", role=SELF.role), "is now `6 tensor input"),
    "required": (changed("bias", optional=False), "is now `4 tensor input required"),
    "C type": (changed("eps", c_type="float"), "is now `5 real input required at-launch float`"),
    "lost const": (changed("self", c_type="aclTensor *"), "is now `1 tensor input required aclTensor *`"),
    "value in the plan": (changed("eps", at_launch=False), "is now `5 real input required double`"),
}


@pytest.mark.parametrize("lines_are_deleted", [False, True])
@pytest.mark.parametrize("change", BREAKS)
def test_a_released_operator_cannot_change(change, lines_are_deleted):
    operator, message = BREAKS[change]
    if lines_are_deleted:
        LOCK_FILE.write_text("")
    with pytest.raises(LockError, match=re.escape(message)):
        generate(operator)


def test_a_released_field_number_cannot_be_edited():
    LOCK_FILE.write_text(LOCK_FILE.read_text().replace("LayerNorm.eps 5", "LayerNorm.eps 9"))
    with pytest.raises(LockError, match=r"LayerNorm\.eps was `5 .* is now `9 "):
        generate(NORM)


def test_field_numbers_come_from_the_lock():
    release(LOCK_FILE.read_text().replace("LayerNorm.eps 5", "LayerNorm.eps 9"))
    assert "double eps = 9;" in operators_proto([NORM], updated_lock([NORM]))


@pytest.mark.parametrize(
    ("operator", "line"),
    [
        (changed("out", c_type="const aclTensor *"), "LayerNorm.out 6 tensor output required const aclTensor *\n"),
        (changed("self", optional=True), "LayerNorm.self 1 tensor input optional const aclTensor *\n"),
    ],
    ids=["const", "optional"],
)
def test_a_compatible_change_is_recorded_and_then_locked(operator, line):
    assert line in generate(operator)
    with pytest.raises(LockError, match="not yet released"):
        generate(NORM)


def test_a_new_operator_is_locked_until_its_lines_are_deleted():
    before = LOCK_FILE.read_text()
    assert generate(NORM, replace(NORM, name="New")).startswith(f"{before}\nNew aclnn_layer_norm.h\nNew.self 1 ")
    corrected = replace(changed("eps", c_type="float"), name="New")
    with pytest.raises(LockError, match=r"New\.eps was"):
        generate(NORM, corrected)
    LOCK_FILE.write_text(before)
    assert "New.eps 5 real input required at-launch float\n" in generate(NORM, corrected)


def test_a_damaged_line_is_named():
    LOCK_FILE.write_text("LayerNorm aclnn_layer_norm.h\n=======\n")
    with pytest.raises(LockError, match=r"operators\.lock:2: '======='"):
        generate(NORM)


@pytest.mark.parametrize("flags", [[], ["--check"]])
def test_the_generator_stops_at_a_change(flags):
    release("Gone aclnn_gone.h\n")
    command = [sys.executable, "-m", "npuemu_server.codegen", sys.executable, *flags]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr.splitlines()[1:]) == (1, ["  Gone is no longer declared"])
    assert LOCK_FILE.read_text() == "Gone aclnn_gone.h\n"
