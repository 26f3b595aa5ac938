"""Ways to lay a call's tensors out in memory."""

from dataclasses import dataclass


def _strides(shape, order, step=1):
    strides, stride = [0] * len(shape), step
    for axis in reversed(order):
        strides[axis] = stride
        stride = stride * max(shape[axis], 1) + (step - 1)
    return tuple(strides)


def contiguous(shape):
    return _strides(shape, range(len(shape)))


def transposed(shape):
    return _strides(shape, range(len(shape))[::-1])


def gapped(shape):
    return _strides(shape, range(len(shape)), 2)


def rolled_and_gapped(shape):
    axes = list(range(len(shape)))
    return _strides(shape, axes[1:] + axes[:1], 3)


def expanded(shape):
    return (0, *contiguous(shape[1:])) if shape else ()


@dataclass(frozen=True)
class Layout:
    """For each role, a function from a shape to its strides."""

    first_input: object
    other_inputs: object
    results: object
    # In elements, from an address that is well aligned.
    offset: int = 3

    def __str__(self):
        return f"{self.first_input.__name__}/{self.other_inputs.__name__}/{self.results.__name__}+{self.offset}"


CONTIGUOUS = Layout(contiguous, contiguous, contiguous, offset=0)
MISALIGNED = Layout(contiguous, contiguous, contiguous)
# In each of these the first tensor is not contiguous, be it an input or in place, and no value repeats.
STRIDED = [Layout(transposed, transposed, transposed), Layout(gapped, transposed, gapped)]
# As a linear layer has its weights.
OTHERS_TRANSPOSED = Layout(contiguous, transposed, contiguous)
# Their number must share no factor with that of the APIs, so that taking both in turn reaches every pair.
LAYOUTS = [
    CONTIGUOUS,
    MISALIGNED,
    *STRIDED,
    OTHERS_TRANSPOSED,
    Layout(contiguous, contiguous, gapped),
    Layout(transposed, contiguous, contiguous),
    Layout(contiguous, gapped, transposed),
    Layout(rolled_and_gapped, expanded, rolled_and_gapped),
    Layout(expanded, rolled_and_gapped, contiguous),
]
