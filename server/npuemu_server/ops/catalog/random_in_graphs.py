"""Random operators whose seed and offset are on the device, so that each replay of a graph can draw new numbers."""

from typing import Any

import numpy as np

from npuemu_server.ops.catalog import dropout, random, sampling
from npuemu_server.ops.framework import (
    Array,
    Kind,
    Planner,
    Reason,
    Scalar,
    Shape,
    Split,
    View,
    dtypes,
    indexed,
    kernel,
    operator,
    scalar,
    tensor,
)

_KEY: dict[str, Any] = {
    "seed_tensor": tensor("The seed, as one element.", dtypes("int64")),
    "offset_tensor": tensor("The offset, as one element.", dtypes("int64")),
    "offset": scalar("What to add to that offset.", Kind.INT, default=0, c_type="uint64_t"),
}


@kernel
def make_random_key(key: Array, seed: Array, offset: Array, added: int) -> None:
    key[0], key[1] = seed, offset + np.int64(added)


def _key(plan: Planner, seed: View, offset: View, added: Scalar) -> tuple[Split, Split]:
    """A copy, so that all tiles draw from one sequence."""
    for name, view in (("seed_tensor", seed), ("offset_tensor", offset)):
        if view.size != 1:
            raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", "one element")
    key = plan.scratch((2,), seed.dtype)
    plan.run(make_random_key, (), key, seed.with_ones(()), offset.with_ones(()), added)
    return indexed(key.narrow(0, 0, 1).with_ones(())), indexed(key.narrow(0, 1, 1).with_ones(()))


@operator(
    "InplaceUniformTensor",
    **random.UNIFORM,
    **_KEY,
    header="uniform",
    const=["self_ref"],
)
def inplace_uniform_tensor(
    plan: Planner, self_ref: View, low: Scalar, high: Scalar, seed_tensor: View, offset_tensor: View, offset: Scalar
) -> None:
    """InplaceUniform, with its seed and offset on the device."""
    random.inplace_uniform(plan, self_ref, low, high, *_key(plan, seed_tensor, offset_tensor, offset))


@operator("InplaceRandomTensor", **random.INTEGERS, **_KEY, header="random", const=["self_ref"])
def inplace_random_tensor(
    plan: Planner, self_ref: View, low: Scalar, high: Scalar, seed_tensor: View, offset_tensor: View, offset: Scalar
) -> None:
    """InplaceRandom, with its seed and offset on the device."""
    random.inplace_random(plan, self_ref, low, high, *_key(plan, seed_tensor, offset_tensor, offset))


@operator("InplaceNormalTensor", **random.NORMAL, **_KEY, header="normal", const=["self_ref"])
def inplace_normal_tensor(
    plan: Planner, self_ref: View, mean: Scalar, std: Scalar, seed_tensor: View, offset_tensor: View, offset: Scalar
) -> None:
    """InplaceNormal, with its seed and offset on the device."""
    random.inplace_normal(plan, self_ref, mean, std, *_key(plan, seed_tensor, offset_tensor, offset))


@operator("MultinomialTensor", **sampling.WEIGHTED, **_KEY, out=sampling.POSITIONS, header="multinomial")
def multinomial_tensor(
    plan: Planner,
    self: View,
    numsamples: int,
    replacement: bool,
    seed_tensor: View,
    offset_tensor: View,
    offset: Scalar,
) -> None:
    """Multinomial, with its seed and offset on the device."""
    sampling.multinomial(plan, self, numsamples, replacement, *_key(plan, seed_tensor, offset_tensor, offset))


@operator("DropoutGenMaskV2Tensor", **dropout.MASK_INPUTS, **_KEY, **dropout.MASK_OUTPUTS, header="dropout_gen_mask")
def dropout_gen_mask_v2_tensor(
    plan: Planner, shape: Shape, prob: Scalar, seed_tensor: View, offset_tensor: View, offset: Scalar
) -> None:
    """DropoutGenMaskV2, with its seed and offset on the device."""
    dropout.dropout_gen_mask_v2(plan, shape, prob, *_key(plan, seed_tensor, offset_tensor, offset))
