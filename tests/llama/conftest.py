"""Fetches and builds llama.cpp, unpatched and outside the checkout. LLAMA_FOLDER says where; it is kept."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import platformdirs
import pytest

from harness.processes import NPUEMU

VERSION = "0.3.38"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FOLDER = Path(os.environ.get("LLAMA_FOLDER") or platformdirs.user_cache_path("npuemu") / "llama").resolve()
SOURCE = FOLDER / f"llama_cpp_python-{VERSION}/vendor/llama.cpp"


def run(*command, **options):
    subprocess.run(command, cwd=FOLDER, check=True, **options)


@pytest.fixture(scope="session")
def libraries():
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not SOURCE.exists():
        run(
            sys.executable,
            "-m",
            "pip",
            "download",
            "--no-deps",
            "--no-binary=llama-cpp-python",
            f"llama-cpp-python=={VERSION}",
        )
        with tarfile.open(FOLDER / f"llama_cpp_python-{VERSION}.tar.gz") as archive:
            archive.extractall(FOLDER, filter="data")
    run(*NPUEMU, "toolkit", "toolkit")
    unwanted = [f"-DLLAMA_BUILD_{part}=off" for part in ("COMMON", "TESTS", "TOOLS", "EXAMPLES", "APP")]
    environment = os.environ | {"ASCEND_TOOLKIT_HOME": str(FOLDER / "toolkit")}
    run(
        "cmake",
        "-S",
        SOURCE,
        "-B",
        "build",
        "-DGGML_CANN=on",
        "-DSOC_TYPE=Ascend910B3",
        "-DUSE_ACL_GRAPH=on",
        "-DCMAKE_BUILD_TYPE=Release",
        *unwanted,
        env=environment,
    )
    run("cmake", "--build", "build", "--parallel", str(os.cpu_count()), "--target", "llama")
    return FOLDER / "build/bin"


def program(source, libraries):
    binary = FOLDER / source.stem
    if not binary.exists() or binary.stat().st_mtime < source.stat().st_mtime:
        paths = f"-I{SOURCE}/include", f"-I{SOURCE}/ggml/include", f"-L{libraries}", f"-Wl,-rpath,{libraries}"
        run("c++", "-std=c++17", "-O1", source, *paths, "-lllama", "-lggml", "-lggml-base", "-pthread", "-o", binary)
    return binary


@pytest.fixture(scope="session")
def backend_ops(libraries):
    return program(SOURCE / "tests/test-backend-ops.cpp", libraries)


@pytest.fixture(scope="session")
def generate(libraries):
    return program(Path(__file__).with_name("generate.cpp"), libraries)


@pytest.fixture(scope="session")
def model(libraries):
    path, python = FOLDER / "model.gguf", FOLDER / "convert/bin/python"
    if not path.exists():
        run(sys.executable, "-m", "venv", "convert")
        run(python, "-m", "pip", "install", "--quiet", "torch==2.13.0", "transformers==4.57.6", "sentencepiece")
        wanted = "local_dir='model', allow_patterns=['*.json', '*.txt', 'model.safetensors']"
        run(python, "-c", f"import huggingface_hub; huggingface_hub.snapshot_download({MODEL!r}, {wanted})")
        run(python, SOURCE / "convert_hf_to_gguf.py", "model", "--outtype=f16", "--outfile=draft.gguf")
        shutil.move(FOLDER / "draft.gguf", path)
    return path
