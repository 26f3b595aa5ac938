"""PyTorch's OpInfo entries, the columns that each is run in, and its samples."""

import random
from typing import NamedTuple

import torch
from torch.testing._internal import common_methods_invocations as database
from torch.testing._internal.common_utils import noncontiguous_like
from torch.utils._pytree import tree_map, tree_map_only


class Column(NamedTuple):
    dtype: torch.dtype
    has_gradients: bool = False
    is_in_place: bool = False


COLUMNS = {
    "float32": Column(torch.float32),
    "float16": Column(torch.float16),
    "bfloat16": Column(torch.bfloat16),
    "int64": Column(torch.int64),
    "bool": Column(torch.bool),
    "gradients": Column(torch.float32, has_gradients=True),
    "in-place": Column(torch.float32, is_in_place=True),
    "complex64": Column(torch.complex64),
}

_FOREACH = [
    entry
    for kind in ("unary", "binary", "pointwise", "reduce", "other")
    for entry in getattr(database, f"foreach_{kind}_op_db")
]
ENTRIES = {entry.full_name: entry for entry in database.op_db + _FOREACH}

# The places of arguments that PyTorch wants on the host, whatever the device.
_ON_THE_HOST = {"tensor_split": 1}
_DROPOUT_OF_ATTENTION = 10


def applies(entry, column):
    """Whether the CPU, which is the reference, can run it."""
    if column.has_gradients:
        return entry.supports_autograd and column.dtype in entry.supported_backward_dtypes("cpu")
    return column.dtype in entry.supported_dtypes("cpu") and not (column.is_in_place and entry.inplace_variant is None)


def samples(entry, column, most):
    """With their numbers. Where there are too many, always the same ones."""
    torch.manual_seed(0)
    random.seed(0)
    # `sample_inputs` would search the call stack for a test case at each sample, which is slow.
    options = {"num_input_tensors": [4]} if entry.name.startswith("_foreach") else {}
    numbered = list(enumerate(entry.sample_inputs_func(entry, "cpu", column.dtype, column.has_gradients, **options)))
    if column.is_in_place:
        numbered = [(number, sample) for number, sample in numbered if not sample.broadcasts_input]
    if len(numbered) > most:
        numbered = sorted(random.Random(0).sample(numbered, most), key=lambda pair: pair[0])
    return numbered


def arguments(entry, sample, device, *, has_gaps=False, widened=None):
    """A copy of a sample's positional and keyword arguments. `widened` maps one type to another."""
    widened = widened or {}

    def convert(value):
        if isinstance(value, torch.Tensor):
            tensor = value.detach()
            if tensor.dtype in widened:
                tensor = tensor.to(widened[tensor.dtype])
            return placed(tensor, device, has_gaps=has_gaps).requires_grad_(value.requires_grad)
        return widened.get(value, value) if isinstance(value, torch.dtype) else value

    given = [sample.input, *sample.args]
    positional, keywords = _map(convert, given), _map(convert, sample.kwargs)
    if (place := _ON_THE_HOST.get(entry.name)) is not None:
        positional[place] = given[place]
    if isinstance(keywords.get("scalars"), torch.Tensor):
        keywords["scalars"] = sample.kwargs["scalars"]
    # Attention's values can be compared only without dropout.
    if "dropout_p" in keywords:
        keywords["dropout_p"] = 0.0
    if entry.name == "nn.functional.multi_head_attention_forward":
        positional[_DROPOUT_OF_ATTENTION] = 0.0
    if "device" in keywords:
        keywords["device"] = device
    return positional, keywords


def _map(function, tree):
    return tree_map(function, tree, is_leaf=lambda node: isinstance(node, torch.Size))


def placed(tensor, device, *, has_gaps=False):
    """A copy with the same strides, or with gaps between its elements. It takes no kernel to make."""
    if tensor.layout != torch.strided:
        return tensor.to(device, copy=True)
    tensor = tensor.resolve_conj().resolve_neg()
    if has_gaps:
        tensor = noncontiguous_like(tensor)
    storage = tensor.new_empty(0).set_(tensor.untyped_storage())
    if tensor.is_contiguous() and tensor.numel() == storage.numel():
        return tensor.to(device, copy=True)
    return storage.to(device, copy=True).as_strided(tensor.shape, tensor.stride(), tensor.storage_offset()).detach()


def on_the_host(results):
    return tree_map_only(torch.Tensor, lambda tensor: tensor.detach().cpu(), results)
