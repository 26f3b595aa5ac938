"""The checks that plans make of their arguments."""

from __future__ import annotations

from npuemu_common.errors import AclError, Reason
from npuemu_common.types import DType, Shape
from npuemu_server.limits import check_shape
from npuemu_server.views import View


class Checks:
    def __init__(self, operator_name: str) -> None:
        self._operator_name = operator_name

    def refusal(self, reason: Reason, came: str, allowed: str) -> AclError:
        return reason.error(f"{self._operator_name}: {came}; allowed: {allowed}")

    def broadcast(self, /, **views: View) -> Shape:
        """The shape that these named arguments broadcast to."""
        rank = max(view.rank for view in views.values())
        shape = []
        for axis in range(-rank, 0):
            lengths = {view.shape[axis] for view in views.values() if view.rank >= -axis} - {1}
            if len(lengths) > 1:
                came = " and ".join(f"{name} has shape {view.shape}" for name, view in views.items())
                raise self.refusal(Reason.SHAPE_INVALID, came, "shapes that broadcast together")
            shape.append(lengths.pop() if lengths else 1)
        check_shape(self._subject(f"the broadcast of {' and '.join(views)}"), tuple(shape))
        return tuple(shape)

    def broadcast_batch(self, /, **matrices: View) -> Shape:
        """The shape that the axes before these named arguments' last two broadcast to."""
        return self.broadcast(
            **{f"{name}'s batch": view.restride(view.shape[:-2], view.strides[:-2]) for name, view in matrices.items()}
        )

    def axis(self, name: str, value: int, rank: int) -> int:
        if not -rank <= value < rank:
            raise self.refusal(
                Reason.ARGUMENT_INVALID, f"{name} is {value}", f"{-rank} to {rank - 1}" if rank else "none"
            )
        return value % rank

    def axes(self, name: str, values: Shape, rank: int) -> list[int]:
        axes = [self.axis(f"{name}[{index}]", value, rank) for index, value in enumerate(values)]
        if len(set(axes)) < len(axes):
            raise self.refusal(Reason.ARGUMENT_INVALID, f"{name} is {values[:9]}", "no axis twice")
        return axes

    def at_least(self, name: str, value: int, lowest: int) -> int:
        if value < lowest:
            raise self.refusal(Reason.ARGUMENT_INVALID, f"{name} is {value}", f"at least {lowest}")
        return value

    def require_rank(self, name: str, view: View, lowest: int, highest: int) -> None:
        if not lowest <= view.rank <= highest:
            allowed = f"rank {lowest}" + (f" to {highest}" if highest > lowest else "")
            raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", allowed)

    def require_like(self, name: str, view: View | None, shape: Shape, dtype: DType | None = None) -> None:
        if view and dtype is not None and view.dtype != dtype:
            raise self.refusal(Reason.DTYPE_UNSUPPORTED, f"{name} has type {view.dtype}", str(dtype))
        if view and view.shape != shape:
            raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", str(shape))

    def require_broadcast(self, name: str, view: View, shape: Shape) -> View:
        if view.rank > len(shape) or any(n not in (1, m) for n, m in zip(view.shape[::-1], shape[::-1], strict=False)):
            raise self.refusal(
                Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", f"one that broadcasts to {shape}"
            )
        return view.broadcast_to(shape)

    def require_one_of(self, name: str, value: int, *allowed: int) -> None:
        if value not in allowed:
            choices = f"{', '.join(map(str, allowed[:-1]))} or {allowed[-1]}"
            raise self.refusal(Reason.ARGUMENT_INVALID, f"{name} is {value}", choices)

    def _subject(self, name: str) -> str:
        return f"{self._operator_name}: {name}"
