"""`import npuemu` leaves the operators' modules until they are used."""

import pytest

from harness.processes import run_python


@pytest.mark.parametrize("name", ["aclnn", "ops"])
@pytest.mark.parametrize(
    "use",
    [
        "module = npuemu.{0}",
        "from npuemu import {0} as module",
        "import npuemu.{0} as module",
        "from npuemu import *; module = {0}",
    ],
)
def test_a_module_is_loaded_when_it_is_first_used(use, name):
    result = run_python(
        f"""
        import sys, npuemu
        assert {name!r} in dir(npuemu) and not hasattr(npuemu, "missing")
        assert not {{"npuemu.aclnn", "npuemu.ops"}} & sys.modules.keys()
        {use.format(name)}
        assert module is npuemu.{name} is sys.modules["npuemu.{name}"]
        """
    )
    assert result.returncode == 0, result.stderr
