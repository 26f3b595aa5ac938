"""What phase one must refuse of any operator, by its declaration."""

import contextlib
import itertools
from dataclasses import replace

import numpy as np
import pytest

from harness.apis import Descriptor, GrpcApi, PythonApi
from harness.c_api import CApi
from harness.driver.call import members, parameter_of, replaced
from harness.driver.comparison import report
from harness.driver.layouts import CONTIGUOUS
from harness.driver.maker import THOROUGH, Maker
from harness.driver.runner import ERRORS, Placement, as_acl_error
from harness.dtypes import ALL_TYPES

# The caller sizes their outputs from the data.
TAKES_ANY_LENGTH = {"Bincount"}


@pytest.fixture(scope="module")
def apis(npu_address, toolkit):
    with contextlib.ExitStack() as stack:
        stack.enter_context(pytest.MonkeyPatch.context()).setenv("NPUEMU_ADDRESS", npu_address)
        yield [stack.enter_context(api) for api in (PythonApi(npu_address), GrpcApi(npu_address), CApi(toolkit))]


def wrong_types(parameter, tensor):
    if parameter.like:
        # Another size, and the same size where there is one.
        others = [dtype for dtype in ALL_TYPES if dtype != tensor.dtype.name]
        return [others[0], *[dtype for dtype in others[1:] if np.dtype(dtype).itemsize == tensor.dtype.itemsize][:1]]
    return [dtype for dtype in ALL_TYPES if dtype not in parameter.types]


def _wrong_lists(operator, parameter, tensor):
    """For a list that the sample leaves out."""
    dtypes = wrong_types(parameter, tensor) if parameter.is_supported else ALL_TYPES
    reason = "DTYPE_UNSUPPORTED" if parameter.is_supported else "NOT_SUPPORTED"
    for dtype in dtypes:
        yield (
            {parameter.name: [replace(tensor, dtype=np.dtype(dtype))]},
            [reason],
            [f"{operator.name}: {parameter.name}"],
        )


def mistakes(operator, arguments):
    """Each is some arguments to replace, the reasons that will do, and the words that the message must have."""
    parameters = {parameter.name: parameter for parameter in operator.parameters}
    # Of a list, the last member, which a check is likeliest to miss.
    tensors = {parameter_of(name): (name, tensor) for name, tensor in members(arguments, Descriptor).items()}
    for parameter in parameters.values():
        if parameter.kind.name == "DTYPE" and parameter.types:
            for dtype in wrong_types(parameter, None):
                yield {parameter.name: np.dtype(dtype)}, ["DTYPE_UNSUPPORTED"], [f"{parameter.name} has type {dtype}"]
        if parameter.kind.name not in ("TENSOR", "TENSOR_LIST"):
            continue
        name, tensor = tensors.get(parameter.name, (parameter.name, Descriptor(0, np.dtype("float32"), (1,), (1,))))
        subject = f"{operator.name}: {name}"
        if parameter.kind.name == "TENSOR_LIST" and parameter.name not in tensors:
            yield from _wrong_lists(operator, parameter, tensor)
            continue
        if not parameter.is_supported:
            for dtype in ALL_TYPES:
                yield {name: replace(tensor, dtype=np.dtype(dtype))}, ["NOT_SUPPORTED"], [subject]
            continue
        for dtype in wrong_types(parameter, tensor):
            words = [f"{subject} has type {dtype}", *parameter.types]
            yield {name: replace(tensor, dtype=np.dtype(dtype))}, ["DTYPE_UNSUPPORTED"], words
        if parameter.name not in tensors:
            continue
        ones = (1,) * (parameter.max_rank + 1)
        yield {name: replace(tensor, shape=ones, strides=ones)}, ["SHAPE_INVALID", "LIMIT_EXCEEDED"], [name]
        if parameter in operator.results and np.prod(tensor.shape) > 1:
            yield {name: replace(tensor, strides=(0,) * len(tensor.shape))}, ["OUTPUT_OVERLAPS_ITSELF"], [subject]
        if parameter in operator.outputs and not parameter.sized_by_data and operator.name not in TAKES_ANY_LENGTH:
            longer = Descriptor(0, tensor.dtype, (int(np.prod(tensor.shape)) + 1,), (1,))
            yield {name: longer}, ["SHAPE_INVALID"], [f"{subject} has shape"]


@pytest.mark.parametrize("name", THOROUGH)
def test_wrong_types_ranks_and_outputs_are_refused(apis, name):
    maker = Maker(name)
    call = maker.call(maker.samples[0], maker.info.types[0], layout=CONTIGUOUS, api="c")
    arguments = Placement(call).arguments(address=0)  # phase one looks at no address
    found = []
    for api, (changes, reasons, words) in zip(itertools.cycle(apis), mistakes(maker.operator, arguments)):
        try:
            api.phase_one(name, **replaced(arguments, changes))
            found.append(f"{changes}\n    {type(api).__name__} did not refuse it")
        except ERRORS as failure:
            error = as_acl_error(failure)
            code = 207000 if reasons == ["NOT_SUPPORTED"] else 161002
            if error.code != code or error.reason not in reasons or not all(word in error.message for word in words):
                found.append(f"{changes}\n    {type(api).__name__} gave {error}, not {reasons} with {words}")
    report(found)
