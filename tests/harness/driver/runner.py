"""Puts calls through an API in batches, and checks that they touch nothing but their results."""

import math
from dataclasses import dataclass, field

import grpc
import numpy as np

import npuemu
from harness.apis import Descriptor, acl_error, sized_by_data
from harness.driver.call import replaced

GUARD = 256
# As a float of any type this is huge, so reading it shows.
POISON = 0x7B
_BATCH_BYTES = 4 << 20
# What the sanitizer asks for where no workspace is needed. Reading the guards of each would double the round trips.
_TOKEN_BYTES = 32
ERRORS = (npuemu.AclError, grpc.RpcError)


def as_acl_error(error):
    return error if isinstance(error, npuemu.AclError) else acl_error(error)


@dataclass
class Outcome:
    results: dict = field(default_factory=dict)
    error: npuemu.AclError | None = None
    # What it touched and should not have.
    problems: list = field(default_factory=list)


def _padded(size):
    """With a guard on each side, and rounded up to keep the next one aligned."""
    return GUARD + size + GUARD + -size % GUARD


class _Place:
    """A tensor's part of a call's memory."""

    def __init__(self, start, array, strides, offset):
        self.start, self.dtype, self.shape, self.strides, self.offset = start, array.dtype, array.shape, strides, offset
        span = 1 + sum((n - 1) * step for n, step in zip(array.shape, strides, strict=True)) if array.size else 0
        self.end = start + _padded((offset + span) * array.itemsize)

    def view(self, memory):
        size = self.dtype.itemsize
        first = self.start + GUARD + self.offset * size
        return np.ndarray(self.shape, self.dtype, memory, first, [step * size for step in self.strides])

    def descriptor(self, address):
        return Descriptor(address + self.start + GUARD, self.dtype, self.shape, self.strides, self.offset)


class Placement:
    """A call's tensors, one after another."""

    def __init__(self, call):
        self.call, self.places, self.size = call, {}, 0
        for name, array in (call.arrays | call.targets).items():
            if name not in call.aliases:
                strides = call.strides_of(name, array.shape)
                self.places[name] = _Place(self.size, array, strides, call.layout.offset)
                self.size = self.places[name].end
        self.places |= {name: self.places[other] for name, other in call.aliases.items()}

    def arguments(self, address):
        """gRPC leaves defaults to the server. C has none, nor can it leave a type out, so it gives the result's."""
        given = {parameter.name: parameter.default for parameter in self.call.operator.parameters}
        given |= self.call.inputs | self.call.outputs
        for parameter in self.call.operator.inputs:
            if self.call.api == "grpc" and given[parameter.name] is parameter.default:
                given[parameter.name] = None
            if self.call.api == "c" and parameter.kind.name == "DTYPE" and given[parameter.name] is None:
                given[parameter.name] = next(iter(self.call.expected.values())).dtype
        return replaced(given, {name: place.descriptor(address) for name, place in self.places.items()})

    def fill(self, memory):
        for name, array in self.call.arrays.items():
            self.places[name].view(memory)[...] = array

    def outcome(self, before, after, shapes):
        """`before` is changed: it gets the results, after which any difference is a stray write."""
        outcome = Outcome()
        if sorted(shapes) != sorted(sized_by_data(self.call.operator.name)):
            outcome.problems.append(f"the sync gave the shapes {shapes}")
        for name in self.call.targets:
            old, new = self.places[name].view(before), self.places[name].view(after)
            if name in shapes:
                old, new = (self._result_in(room, name, shapes[name]) for room in (old, new))
                if new.shape != shapes[name]:
                    outcome.problems.append(f"{name} is said to have shape {shapes[name]}")
            old[...] = new
            outcome.results[name] = new
        if not np.array_equal(before, after):
            for name, place in self.places.items():
                if not np.array_equal(before[place.start : place.end], after[place.start : place.end]):
                    part = "the gaps or guards of " if name in self.call.targets else ""
                    outcome.problems.append(f"it wrote to {part}{name}")
        return outcome

    def _result_in(self, room, name, shape):
        if name in self.call.packed_outputs:
            return room.reshape(-1)[: math.prod(shape)].reshape(shape)
        return room[: shape[0]]


class _Allocation:
    """It is kept from batch to batch, so that a call can be repeated at the very same addresses."""

    def __init__(self, api):
        self._api, self._address, self._size = api, 0, 0

    def at_least(self, size):
        if size > self._size:
            self.free()
            self._address, self._size = self._api.malloc(size), size
        return self._address

    def free(self):
        if self._size:
            self._api.free(self._address)
            self._size = 0


class Runner:
    def __init__(self, api):
        self.api = api
        self._tensors, self._workspaces = _Allocation(api), _Allocation(api)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._tensors.free()
        self._workspaces.free()

    def run(self, calls):
        """An Outcome for each call."""
        outcomes, batch, size = [], [], 0
        for placement in map(Placement, calls):
            if batch and size + placement.size > _BATCH_BYTES:
                outcomes += self._run_batch(batch)
                batch, size = [], 0
            batch.append(placement)
            size += placement.size
        return outcomes + self._run_batch(batch) if batch else outcomes

    def _run_batch(self, batch):
        try:
            return self._launch_and_sync(batch)
        except ERRORS as error:
            if len(batch) == 1:
                return [Outcome(error=as_acl_error(error))]
        # A fault drops what was queued behind it, and does not say whose it was.
        return [outcome for placement in batch for outcome in self._run_batch([placement])]

    def _launch_and_sync(self, batch):
        bounds = np.cumsum([0, *(placement.size for placement in batch)]).tolist()
        address = self._tensors.at_least(bounds[-1])
        before = np.full(bounds[-1], POISON, np.uint8)
        outcomes, planned = [None] * len(batch), {}
        for number, placement in enumerate(batch):
            placement.fill(before[bounds[number] :])
            try:
                arguments = placement.arguments(address + bounds[number])
                planned[number] = self.api.phase_one(placement.call.operator.name, **arguments)
            except ERRORS as error:
                outcomes[number] = Outcome(error=as_acl_error(error))
        self.api.write(address, before.tobytes())

        starts, room = {}, 0
        for number, (size, _) in planned.items():
            if size:
                starts[number] = room + GUARD
                room += _padded(size)
        workspaces = self._workspaces.at_least(room)
        if room:
            self.api.write(workspaces, bytes([POISON]) * room)
        for number, (size, executor) in planned.items():
            workspace = workspaces + starts[number] if size else 0
            self.api.phase_two(batch[number].call.operator.name, workspace, size, executor)
        self.api.synchronize()

        after = np.frombuffer(self.api.read(address, before.size), np.uint8)
        for number, (size, executor) in planned.items():
            part = slice(bounds[number], bounds[number + 1])
            outcomes[number] = batch[number].outcome(before[part], after[part], self.api.shapes(executor))
            if size and not self._has_its_guards(workspaces + starts[number], size):
                outcomes[number].problems.append("it wrote outside its workspace")
        return outcomes

    def _has_its_guards(self, workspace, size):
        if self.api.is_sanitized and size == _TOKEN_BYTES:
            return True
        # Each by itself, since to the sanitizer the used workspace between them is unwritten.
        return (
            self.api.read(workspace - GUARD, GUARD) == self.api.read(workspace + size, GUARD) == bytes([POISON]) * GUARD
        )
