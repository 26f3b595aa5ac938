import os
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

from harness.processes import npuemu_command, run_python


def python_path(release):
    return os.pathsep.join(str(folder) for folder in sorted(release.iterdir()) if folder.name != "docs")


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The latest release's packages. They come from an archive, since a checkout may have no history."""
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(Path(__file__).with_name("release.tar.xz")) as archive:
        # Python 3.11's first versions have no filters.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def released(release):
    """The environment in which a Python process imports the release, and not the checkout."""
    environment = {"PYTHONPATH": python_path(release)}
    found = run_python("import npuemu, npuemu_server; print(npuemu.__file__, npuemu_server.__file__)", **environment)
    assert found.stdout.count(str(release)) == 2, found
    return environment


@pytest.fixture(scope="session")
def released_toolkit(release, tmp_path_factory):
    """A toolkit that the release made, whose packages were then upgraded to the checkout's."""
    if sys.platform != "linux":
        pytest.skip("the toolkit is for Linux")
    assert shutil.which("c++"), "these checks need compilers for C and C++, and must not be skipped"
    folder = tmp_path_factory.mktemp("released-toolkit")
    # The library remembers where its packages were. With this link gone, it can find only the checkout's.
    (link := folder / "packages").symlink_to(release)
    made = npuemu_command("toolkit", folder / "toolkit", env=os.environ | {"PYTHONPATH": python_path(link)})
    link.unlink()
    assert made.returncode == 0, made.stderr
    return folder / "toolkit"
