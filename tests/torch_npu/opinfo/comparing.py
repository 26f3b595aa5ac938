"""Whether a result is the CPU's."""

import torch
from torch.utils._pytree import tree_leaves

# A share of each element's size. A quarter of that share of the largest is allowed too, since terms cancel.
_TOLERANCES = {torch.float16: 2e-3, torch.bfloat16: 1.6e-2, torch.complex32: 2e-3}
_SINGLE_PRECISION = 4e-5


def difference(found, expected, precise, input_dtype, *, has_values=True):
    """In words, or None. `precise` gives the CPU's results in a wider type, which an element may match instead."""
    found, expected = tree_leaves(found), tree_leaves(expected)
    if len(found) != len(expected):
        return f"{len(found)} results, not {len(expected)}"
    for place, (ours, theirs) in enumerate(zip(found, expected, strict=True)):
        if not isinstance(ours, torch.Tensor) or not isinstance(theirs, torch.Tensor):
            if type(ours) is not type(theirs) or (has_values and ours != theirs and theirs == theirs):
                return f"result {place} is {ours}, not {theirs}"
            continue
        if (ours.dtype, ours.shape) != (theirs.dtype, theirs.shape):
            return f"result {place} is {ours.dtype}{list(ours.shape)}, not {theirs.dtype}{list(theirs.shape)}"
        if not has_values:
            continue
        tolerance = max(_TOLERANCES.get(dtype, _SINGLE_PRECISION) for dtype in (ours.dtype, input_dtype))
        ours, theirs = ours.to_dense(), theirs.to_dense()
        is_right = _matches(ours, theirs, tolerance)
        wider = [] if is_right.all() else tree_leaves(precise())
        if len(wider) == len(found) and wider[place].shape == ours.shape:
            is_right |= _matches(ours, wider[place].to_dense().to(ours.dtype), tolerance)
        if not is_right.all():
            first = tuple((~is_right).nonzero()[0].tolist())
            return (
                f"{int((~is_right).sum())} of {ours.numel()} in result {place} differ: "
                f"{list(first)} is {ours[first].item()}, not {theirs[first].item()}"
            )
    return None


def _matches(found, expected, tolerance):
    if not found.is_floating_point() and not found.is_complex():
        return found == expected
    found, expected = (x.to(torch.complex128 if x.is_complex() else torch.float64) for x in (found, expected))
    finite = expected[expected.isfinite()].abs()
    # An outlier, such as a pole of tan, must not excuse the rest.
    size = min(float(finite.max()), 10 * float(finite.median()) + 10) if finite.numel() else 0
    return torch.isclose(found, expected, rtol=tolerance, atol=tolerance / 4 * max(size, 1), equal_nan=True)


def _picked(values, indices, source, dim):
    """Ties may go to any of their indices, so what counts is what those pick."""
    if source.ndim and source.numel():
        kept = indices if indices.ndim == source.ndim else indices.unsqueeze(dim)
        return values, indices.new_zeros(indices.shape), source.gather(dim, kept)
    return values, indices


def _argument(positional, keywords, place, name, default):
    return positional[place] if len(positional) > place else keywords.get(name, default)


def _order_statistic(dim_place):
    def settle(result, positional, keywords):
        if isinstance(result, torch.Tensor):
            return result
        return _picked(*result, positional[0], _argument(positional, keywords, dim_place, "dim", -1))

    return settle


def _sort(result, positional, keywords):
    return result if keywords.get("stable") else _order_statistic(1)(result, positional, keywords)


def _argsort(result, positional, keywords):
    return _sort((result.shape, result), positional, keywords)


def _svd(u, s, vh):
    """Each pair of vectors may change its sign, and those beyond the values are any that are orthogonal."""
    if not u.numel() or not vh.numel():
        return u.shape, s, vh.shape
    rank = s.shape[-1]
    return u.mH @ u, s, vh @ vh.mH, (u[..., :rank] * s.unsqueeze(-2)) @ vh[..., :rank, :]


def _qr(result, positional, keywords):
    q, r = result
    return (q.mH @ q, r.abs(), q @ r) if q.numel() else (q, r.abs())


def _eigh(result, positional, keywords):
    values, vectors = result
    return values, vectors.abs()


# For results that PyTorch leaves partly open: from a result and its arguments, on the host, to what is settled.
SETTLED_PARTS = {
    "argsort": _argsort,
    "kthvalue": _order_statistic(2),
    "linalg.eigh": _eigh,
    "linalg.qr": _qr,
    "linalg.svd": lambda result, *_: _svd(*result),
    "median": _order_statistic(1),
    "nanmedian": _order_statistic(1),
    "qr": _qr,
    "sort": _sort,
    "svd": lambda result, *_: _svd(result[0], result[1], result[2].mH),
    "topk": _order_statistic(2),
}
