"""The index from PyTorch's names to operators."""

import functools
import tomllib
from pathlib import Path

import torch

import torch_npu

INDEX = Path(__file__).parents[2] / "server/npuemu_server/ops/pytorch_names.toml"


def test_each_name_is_one_of_pytorchs():
    missing = []
    for path, functions in tomllib.loads(INDEX.read_text("utf-8")).items():
        package, *parts = path.split(".")
        module = functools.reduce(getattr, parts, {"torch": torch, "torch_npu": torch_npu}[package])
        missing += [f"{path}.{function}" for function in functions if not hasattr(module, function)]
    assert not missing
