"""Runs one entry in one column, on the NPU and on the CPU."""

import itertools
import os
import re
import tempfile
from dataclasses import dataclass, field
from functools import cache, partial

import torch
from comparing import SETTLED_PARTS, difference
from entries import arguments, on_the_host, placed, samples
from torch.utils._pytree import tree_leaves, tree_map_only

_WIDER = {
    torch.float16: torch.float32,
    torch.bfloat16: torch.float32,
    torch.float32: torch.float64,
    torch.complex64: torch.complex128,
}
# Our own words, or torch_npu's for a call that failed or an operator that we lack.
_OURS = re.compile(r"(acl\w+: .*\[ACL \d+ \w+\])|(acl\w+ .*not (?:in|found)|call acl\w+ failed.*)")


@dataclass
class Result:
    passed: int = 0
    # Samples that torch_npu refused before it called us, and its words for the first.
    refused: int = 0
    refusal: str = ""
    problems: list[str] = field(default_factory=list)
    # The aclnn operators that the samples reached, as PyTorch lays them out.
    operators: set[str] = field(default_factory=set)
    # Whether the process can judge no more.
    is_faulted: bool = False


class CallLog:
    """torch_npu's log of its aclnn calls, which it writes to the standard error."""

    def __init__(self):
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        os.dup2(self._file.fileno(), 2)

    def take(self):
        """The operators called since the last time."""
        self._file.seek(0)
        names = re.findall(rb"\] aclnn(\w+) ", self._file.read())
        self._file.seek(0)
        self._file.truncate()
        return {name.decode() for name in names}

    def is_alive(self):
        """A sparse tensor silences it, and every later entry would then seem to reach no kernel."""
        self.take()
        torch.zeros(1, device="npu")
        return bool(self.take())


class RefusedError(Exception):
    """torch_npu raised an error of its own before it called any operator."""


def judge(entry, column, most_samples, log, *, has_values):
    result = Result()
    for (number, sample), has_gaps in itertools.product(samples(entry, column, most_samples), (False, True)):
        on_cpu = partial(_run, entry, column, sample, "cpu", has_gaps=has_gaps)
        try:
            expected = on_cpu()
        except Exception:
            continue  # there is nothing to compare with
        watch = _Watch(log, set() if has_gaps else result.operators)
        try:
            found = _run(entry, column, sample, "npu", watch, has_gaps=has_gaps)
            precise = cache(partial(_precise, on_cpu, column.dtype))
            problem = difference(found, expected, precise, column.dtype, has_values=has_values)
        except RefusedError as error:
            result.refused += 1
            result.refusal = result.refusal or str(error)
            continue
        except Exception as error:
            problem = _words(error)
        if not problem:
            result.passed += 1
            continue
        layout = ", non-contiguous" if has_gaps else ""
        result.problems.append(f"sample {number}{layout} ({_described(sample)}): {problem}")
        if "[ACL 507" in problem:
            result.is_faulted = True
            return result
    result.is_faulted = not log.is_alive()
    return result


def _described(sample):
    def short(tensor):
        return f"{str(tensor.dtype).removeprefix('torch.')}{list(tensor.shape)}"

    return str(tree_map_only(torch.Tensor, short, [sample.input, *sample.args, sample.kwargs])).replace("'", "")[1:-1]


def _words(error):
    ours = sorted(_OURS.findall(str(error)), reverse=True)
    return "".join(ours[0]) if ours else f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:300]}"


class _Watch:
    """Around a forward or a backward pass: notes its operators, and tells torch_npu's refusals from failures."""

    def __init__(self, log, operators):
        self._log, self._operators = log, operators

    def __call__(self, function, *positional, **keywords):
        self._log.take()
        try:
            results = function(*positional, **keywords)
        except Exception as error:
            called = self._log.take()
            self._operators |= called
            if _OURS.search(str(error)):
                self._operators.add("a failed call")
            elif not called:
                raise RefusedError(_words(error)) from error
            raise
        self._operators |= self._log.take()
        return results


def _plainly(function, *positional, **keywords):
    return function(*positional, **keywords)


def _run(entry, column, sample, device, call=_plainly, *, has_gaps=False, widened=None):
    positional, keywords = arguments(entry, sample, device, has_gaps=has_gaps, widened=widened)
    results = call(entry.inplace_variant if column.is_in_place else entry.op, *positional, **keywords)
    if device == "npu":
        torch.npu.synchronize()  # a result may be a non-blocking copy
    if column.is_in_place:
        return on_the_host(positional[0])
    if column.has_gradients:
        return on_the_host(_gradients(sample.output_process_fn_grad(results), [positional, keywords], call, has_gaps))
    if settled := SETTLED_PARTS.get(entry.name):
        return settled(*on_the_host([results, positional, keywords]))
    return on_the_host(results)


def _gradients(results, inputs, call, has_gaps):
    results, inputs = (
        [x for x in tree_leaves(tree) if getattr(x, "requires_grad", False)] for tree in (results, inputs)
    )
    if not results:
        return []
    generator = torch.Generator().manual_seed(0)
    weights = []
    for result in results:
        dtype = torch.complex64 if result.is_complex() else torch.float32
        values = torch.randn(result.shape, dtype=dtype, generator=generator).to(result.dtype)
        weights.append(placed(values, result.device, has_gaps=has_gaps))
    return call(torch.autograd.grad, results, inputs, weights, allow_unused=True, materialize_grads=True)


def _precise(on_cpu, dtype):
    try:
        return on_cpu(widened={dtype: _WIDER[dtype]})
    except Exception:
        return []
