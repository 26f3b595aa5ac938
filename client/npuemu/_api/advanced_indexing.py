"""NumPy's indexing by integer arrays and masks, and assignment through any index."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

import npuemu
from npuemu._api.host import host_array
from npuemu._api.owned import Owned
from npuemu._api.strides import assign, readable
from npuemu_common.types import Array, Shape, dtype_code

if TYPE_CHECKING:
    from npuemu._api.tensor import Tensor


class _Selection(NamedTuple):
    # With the axes that arrays index first.
    view: Tensor
    indices: list[Tensor | Array]
    # What the indices broadcast to, and where NumPy puts those axes among the rest.
    chosen: Shape
    place: int

    @property
    def rest(self) -> Shape:
        return self.view.shape[len(self.indices) :]

    @property
    def shape(self) -> Shape:
        return self.rest[: self.place] + self.chosen + self.rest[self.place :]

    @property
    def axes(self) -> list[int]:
        """For each of NumPy's axes, its place in what the operators give and take."""
        count = len(self.chosen)
        rest = list(range(count, count + len(self.rest)))
        return rest[: self.place] + list(range(count)) + rest[self.place :]


def is_advanced(key: Any) -> bool:
    return any(map(_is_array, key)) if isinstance(key, tuple) else _is_array(key)


def get_item(tensor: Tensor, key: Any) -> Tensor:
    selection = _select(tensor, key)
    if 0 in selection.shape:
        return tensor.device.empty(selection.shape, tensor.dtype)
    return npuemu.ops.index(readable(selection.view), selection.indices).transpose(selection.axes)


def set_item(tensor: Tensor, key: Any, value: Any) -> None:
    values = value if isinstance(value, Owned) else _host_values(value, tensor)
    if not is_advanced(key):
        target = tensor[key]
        assign(target, _fitted(values, target.shape))
        return
    selection = _select(tensor, key)
    values = _fitted(values, selection.shape)
    if 0 in selection.shape:
        return
    whole = tensor.device._temporary(selection.chosen + selection.rest, tensor.dtype)
    assign(whole.transpose(selection.axes), values)
    target = readable(selection.view)
    # An index may be the very tensor that is written.
    indices = [x.astype(x.dtype) if getattr(x, "buffer", None) is tensor.buffer else x for x in selection.indices]
    npuemu.ops.index_put_impl(_as_signed(target), indices, _as_signed(whole))
    if target is not selection.view:
        assign(selection.view, target)


def _is_array(item: Any) -> bool:
    return isinstance(item, Owned | list | tuple | bool | np.bool_) or (
        hasattr(item, "__array__") and np.ndim(item) > 0
    )


def _host_values(value: Any, tensor: Tensor) -> Array:
    if hasattr(value, "dtype"):
        return host_array("the value", value)
    return np.asarray(value, tensor.dtype)


def _fitted(values: Any, shape: Shape) -> Any:
    while values.ndim > len(shape) and values.shape[0] == 1:
        values = values[0, ...]
    lengths = zip(values.shape[::-1], shape[::-1], strict=False)
    if values.ndim > len(shape) or any(given not in (1, wanted) for given, wanted in lengths):
        raise ValueError(f"values of shape {values.shape} do not broadcast to the shape {shape} that is indexed")
    return values


def _as_signed(tensor: Tensor) -> Tensor:
    """IndexPutImpl only moves bits here, and takes no unsigned type beyond uint8."""
    if tensor.dtype.kind != "u":
        return tensor
    spec = tensor._spec._replace(dtype=dtype_code(f"i{tensor.dtype.itemsize}"))
    return type(tensor)(tensor.device, tensor.buffer, tensor._base, tensor.offset, spec)


def _select(tensor: Tensor, key: Any) -> _Selection:
    items = [_checked(tensor, item) for item in (key if isinstance(key, tuple) else (key,))]
    is_index = [item is not None and item is not ... and not isinstance(item, slice) for item in items]
    places = [place for place, flag in enumerate(is_index) if flag]
    taken = [_axes_taken(item) for item in items]
    basic: list[Any] = []
    by_axis: dict[int, Any] = {}
    axis = 0
    for item, flag, count in zip(items, is_index, taken, strict=True):
        if flag:
            by_axis[axis] = item
        # A mask of rank 0 indexes a new axis.
        basic += ([slice(None)] * count or [None]) if flag else [item]
        axis += max(tensor.ndim - sum(taken), 0) if item is ... else max(count, 1)
    view = tensor[tuple(basic)]
    indices = {
        first + offset: index
        for first, item in by_axis.items()
        for offset, index in enumerate(_indices(view, first, item))
    }
    try:
        chosen = np.broadcast_shapes(*(index.shape for index in indices.values()))
    except ValueError:
        raise IndexError(f"indices of shapes {[index.shape for index in indices.values()]} do not broadcast") from None
    for axis, index in indices.items() if 0 not in chosen else ():
        _check_range(index, view.shape[axis])
    are_neighbours = places[-1] - places[0] == len(places) - 1
    order = [*indices, *(axis for axis in range(view.ndim) if axis not in indices)]
    return _Selection(view.transpose(order), list(indices.values()), chosen, min(indices) if are_neighbours else 0)


def _checked(tensor: Tensor, item: Any) -> Any:
    if item is None or item is ... or isinstance(item, slice):
        return item
    if isinstance(item, Owned):
        index: Any = type(tensor)._checked("an index", item, tensor.device)
    else:
        index = np.asarray(item, np.int64 if isinstance(item, list | tuple) and not np.size(item) else None)
    if index.dtype.kind not in "biu":
        raise IndexError(f"an index has type {index.dtype}; allowed: integers, or bool")
    return index


def _axes_taken(item: Any) -> int:
    if item is None or item is ...:
        return 0
    return int(item.ndim) if not isinstance(item, slice) and item.dtype == bool else 1


def _indices(view: Tensor, axis: int, item: Any) -> list[Any]:
    if item.dtype != bool:
        return [item.astype(np.int64)]
    mask = item if item.ndim else item[None]
    if mask.shape != (lengths := view.shape[axis : axis + mask.ndim]):
        raise IndexError(f"a mask has shape {mask.shape}, and indexes axes of lengths {lengths}")
    if isinstance(mask, np.ndarray):
        return list(mask.nonzero())
    found = npuemu.ops.nonzero(readable(mask))
    return [found[:, column] for column in range(mask.ndim)]


def _check_range(index: Any, length: int) -> None:
    """One on the device is checked when its operator runs."""
    if isinstance(index, np.ndarray) and (outside := index[(index < -length) | (index >= length)]).size:
        raise IndexError(f"index {outside.flat[0]} is out of range for an axis of length {length}")
