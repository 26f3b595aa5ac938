"""Makes calls from samples: it chooses their values, and takes the APIs and the layouts in turn."""

import itertools
import os
import zlib
from dataclasses import replace
from fnmatch import fnmatchcase

import numpy as np

from harness import values as kinds
from harness.driver.call import Call, members, parameter_of, replaced
from harness.driver.layouts import LAYOUTS, expanded, gapped
from harness.dtypes import is_complex
from harness.messages import HEADER_OPERATORS
from harness.opinfo import Input, Sample, cases
from npuemu_server.ops import operators

APIS = ["python", "grpc", "c"]
_PATTERNS = os.environ.get("TEST_OPERATORS", "*").split()
# A test fails if the cases or the catalog have an operator that the other lacks.
NAMES = [name for name in cases() if name in operators() and any(fnmatchcase(name, each) for each in _PATTERNS)]
# Those that get the costly tests too: all that were asked for, or else the headers' six and a fixed share of the rest.
THOROUGH = [
    name
    for name in NAMES
    if "TEST_OPERATORS" in os.environ or name in HEADER_OPERATORS or zlib.crc32(name.encode()) % 16 == 0
]


def as_sample(sample):
    return sample if isinstance(sample, Sample) else Sample(sample)


class Maker:
    def __init__(self, name):
        self.operator, self.info = operators()[name], cases()[name]
        self.samples = [as_sample(sample) for sample in self.info.samples]
        seed = zlib.crc32(name.encode())
        self.rng = np.random.default_rng(seed)
        self._turns = itertools.count(seed)

    def types_of(self, sample):
        return sample.types or self.info.types

    def inputs_of(self, sample):
        names = [parameter.name for parameter in self.operator.inputs]
        assert len(sample.inputs) <= len(names)
        assert set(sample.named) <= set(names)
        return dict(zip(names, sample.inputs, strict=False)) | sample.named

    def tensors_of(self, sample):
        return members(self.inputs_of(sample), Input)

    def under_test(self, sample):
        """The names of the tensors that have the type under test."""
        return [name for name, tensor in self.tensors_of(sample).items() if not tensor.types]

    def changed(self, sample, replacements):
        """The sample with other inputs, or other members of its lists."""
        inputs = replaced(self.inputs_of(sample), replacements)
        named = {name: inputs.pop(name) for name in sample.named}
        return replace(sample, inputs=tuple(inputs.values()), named=named)

    def reshaped(self, sample, shapes):
        """The sample's tensors take these shapes in turn: by parameter, or else by place in their one list."""
        tensors = self.tensors_of(sample)
        parameters = list(dict.fromkeys(map(parameter_of, tensors)))
        replacements = {}
        for position, (name, tensor) in enumerate(tensors.items()):
            turn = parameters.index(parameter_of(name)) if len(parameters) > 1 else position
            replacements[name] = replace(tensor, shape=shapes[turn % len(shapes)])
        return self.changed(sample, replacements)

    def call(self, sample, dtype, values=None, *, only_in=None, layout=None, api=None, out_dtype=None):
        """`values` is one of the kinds in harness.values. It goes to every tensor, or is `only_in` one."""
        sample, turn = as_sample(sample), next(self._turns)
        layout, api = layout or LAYOUTS[turn % len(LAYOUTS)], api or APIS[turn % len(APIS)]
        written = [parameter.name for parameter in self.operator.results]
        arrays, strides = {}, {}
        for name, tensor in self.tensors_of(sample).items():
            if parameter_of(name) in written:
                strides[name] = layout.results
            else:
                strides[name] = layout.other_inputs if arrays else layout.first_input
            if strides[name] is expanded and not tensor.may_repeat:
                strides[name] = gapped
            array = self._array(tensor, dtype, values if only_in in (None, name) else None, turn)
            if strides[name] is expanded and array.ndim:
                array[1:] = array[:1]
            arrays[name] = array
        return Call(
            self.operator,
            self.info,
            sample,
            dtype,
            inputs=replaced(self.inputs_of(sample), arrays),
            strides=strides,
            layout=layout,
            api=api,
            note=values.__name__.replace("_", " ") if values else "random",
            may_overflow=values in (kinds.one_extreme, kinds.subnormals, kinds.large_magnitudes),
            out_dtype=out_dtype or sample.out_dtype,
        )

    def _array(self, tensor, dtype, values, turn):
        if tensor.types:
            # Not by the turn alone, which would tie each type to half of the layouts.
            dtype = tensor.types[(turn + turn // len(LAYOUTS)) % len(tensor.types)]
        if tensor.make:
            return kinds.converted(tensor.make(self.rng, tensor.shape), dtype).reshape(tensor.shape)
        if values in kinds.OF_FLOATS and is_complex(dtype) and not tensor.types:
            array = kinds.in_both_parts(values, self.rng, tensor.shape, dtype)
        elif values and not tensor.types:
            array = values(self.rng, tensor.shape, dtype)
        else:
            array = kinds.random(self.rng, tensor.shape, dtype, self.info.domain)
        if tensor.then:
            with np.errstate(all="ignore"):
                wide = array.astype(np.complex128 if is_complex(dtype) else np.float64)
                array = kinds.converted(tensor.then(wide, self.rng), dtype)
        return array
