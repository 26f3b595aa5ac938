from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_server.ops.framework.declaration import attribute, dtypes, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.overlap import same_elements
from npuemu_server.steps import View

TYPES = dtypes("float16 float32 float64 int8 int16 int32 int64 uint8 complex64 complex128")


@operator(
    "ReplicationPad1d",
    tensor("self", "The rows, with shape `(C, W)` or `(N, C, W)`.", TYPES),
    attribute("padding", "Two lengths, left and right. A negative one crops.", Kind.INT_ARRAY),
    output("out", "The padded rows, `W + left + right` wide.", like="self"),
    allows_aliasing=True,
    has_types_of_header=True,
)
def replication_pad1d(plan: Planner, self: View, padding: tuple[int, ...]) -> None:
    """Pads the last axis by repeating its edge elements.

    `out[..., j] = self[..., clamp(j - left, 0, W - 1)]`.
    The output must be at least 1 wide. `N` may be 0; `C` and `W` may not.
    """
    if self.rank not in (2, 3) or 0 in self.shape[-2:]:
        allowed = "(C, W) or (N, C, W), with C and W at least 1"
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", allowed)
    if len(padding) != 2:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"padding has {len(padding)} values", "2, left and right")
    left, right = padding
    width = self.shape[-1]
    padded = width + left + right
    if padded < 1:
        came = f"padding {padding} makes self's width of {width} into {padded}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "an output width of at least 1")
    out = plan.output("out", (*self.shape[:-1], padded))
    if out.size == 0:
        return
    if min(padding) < 0:
        plan.reads_in_part(self)
    # If out can be self, a row that shifts would overwrite what it has yet to read.
    source = plan.staged(self) if same_elements(self, out) else plan.contiguous(self)
    rows = self.size // width
    with plan.contiguous_result(out) as result:
        plan.step(
            "pad_edges",
            source.reshape(rows, width).raw(),
            result.reshape(rows, padded).raw(),
            units=out.size,
            bytes_moved=2 * out.nbytes,
            attributes=(min(max(left, -width), padded),),
        )
