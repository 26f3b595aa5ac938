"""Traced programs are cached, and must be shared only by calls that mean the same."""

import numpy as np

from npuemu_server.backends.cpu.fusion import fuse
from npuemu_server.steps import Value
from npuemu_server.views import View

OUT = View(0, np.dtype(np.float32), (8,), (1,))


def fill(out, value):
    out[...] = value


def test_a_constant_and_a_launchs_value_never_share_a_program():
    with_value = fuse(fill, None, OUT, Value(0, "value", float))
    for constant in range(8):
        assert fuse(fill, None, OUT, constant).attributes != with_value.attributes


def test_the_two_zeros_have_programs_of_their_own():
    assert fuse(fill, None, OUT, 0.0).attributes != fuse(fill, None, OUT, -0.0).attributes
