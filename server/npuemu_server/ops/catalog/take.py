from npuemu_common.errors import Reason
from npuemu_server.limits import MAX_RANK
from npuemu_server.ops.framework.declaration import dtypes, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.steps import ValueCheck, View

TYPES = dtypes("float16 float32 float64 int8 int16 int32 int64 uint8 uint16 uint32 uint64 complex64 complex128 bool")
CACHE_LINE_BYTES = 64


@operator(
    "Take",
    tensor("self", "The source, read as if flattened in row-major order.", TYPES, max_rank=MAX_RANK),
    tensor("index", "Positions in the flattened source.", dtypes("int32 int64")),
    output("out", "The elements taken, in `index`'s shape.", like="self"),
    has_types_of_header=True,
)
def take(plan: Planner, self: View, index: View) -> None:
    """Gathers elements by flat position: `out[i] = flat(self)[index[i]]`.

    For `n` elements, indices in `[-n, n)` are valid. Any other is a fault, never clamped or wrapped.
    Values move bit for bit. An empty `self` allows only an empty `index`.
    """
    out = plan.output("out", index.shape)
    if index.size == 0:
        return
    if self.size == 0:
        raise plan.refusal(
            Reason.SHAPE_INVALID,
            f"self has the empty shape {self.shape} while index has shape {index.shape}",
            "a non-empty self, or an empty index",
        )
    plan.reads_in_part(self)
    source, positions = plan.contiguous(self), plan.contiguous(index)
    with plan.contiguous_result(out) as result:
        plan.step(
            "gather",
            source.flat().raw(),
            positions.flat(),
            result.flat().raw(),
            units=index.size,
            bytes_moved=index.nbytes + index.size * CACHE_LINE_BYTES + out.nbytes,
            report=ValueCheck(Reason.INDEX_OUT_OF_RANGE, "index", index.shape, f"{-self.size} to {self.size - 1}"),
        )
