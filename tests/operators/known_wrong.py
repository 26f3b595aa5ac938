"""Tests that fail because the product is wrong. Once none does, delete this file and its name in tests/conftest.py."""

import pytest

INFERRED = "test_ops_gives_the_outputs_their_types_and_shapes"

# By cause, and then by test: the operators.
KNOWN_WRONG = {
    "the mean is summed and subtracted in float32, which loses the digits below a large one": {
        "test_samples": ["LayerNorm"],
        "test_special_values": ["LayerNorm", "GroupNorm"],
        INFERRED: ["LayerNorm"],
    },
    "a strided row is added up one by one in float32, and drifts": {
        "test_large_samples": [
            *("LayerNorm", "GroupNorm", "RmsNorm", "AddRmsNorm"),
            *("Softmax", "LogSoftmax", "SoftmaxCrossEntropyWithLogits"),
        ],
        "test_aliasing": ["LayerNorm"],
    },
    "the order of a strided sum depends on whether its step runs whole or, beside a neighbour, in tiles": {
        "test_same_bits": ["GroupNorm", "LayerNorm", "RmsNorm", "Softmax", "ReduceSum", "Mean", "Norm"],
    },
    "a transposed convolution multiplies its weights by the zeros that it spreads its input with": {
        "test_samples": ["Convolution"],
        "test_special_values": ["Convolution"],
        INFERRED: ["Convolution"],
    },
    "an integer of rank 0 that does not fit its output is INTERNAL, and does not wrap": {
        "test_samples": ["InplaceAdd", "InplaceSub"],
        "test_aliasing": ["Add", "Sub"],
        INFERRED: ["InplaceAdd", "InplaceSub"],
    },
    "in float64, the series for erf is off by up to a hundred ulps or so": {
        "test_samples": ["Erf", "InplaceErf", "Gelu", "GeluV2", "GeGluV3"],
        "test_special_values": ["Erf", "InplaceErf", "Gelu", "GeGluV3"],
        "test_large_samples": ["Erf", "InplaceErf", "Gelu", "GeGluV3"],
        "test_aliasing": ["Erf", "Gelu"],
        INFERRED: ["Erf", "Gelu", "GeGluV3"],
    },
    "with a depth of 0, softmax_lse is never written": {
        "test_samples": ["FusedInferAttentionScoreV2"],
    },
}


def pytest_collection_modifyitems(items):
    causes = {
        f"{test}[{operator}]": cause
        for cause, tests in KNOWN_WRONG.items()
        for test, operators in tests.items()
        for operator in operators
    }
    for item in items:
        if item.name in causes:
            item.add_marker(pytest.mark.xfail(reason=causes[item.name], raises=pytest.fail.Exception, strict=True))
