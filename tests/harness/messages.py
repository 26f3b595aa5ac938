"""Arbitrary well-formed protobuf, from descriptors alone, leaning towards values that get past the first check."""

from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message_factory import GetMessageClass

# Their references need no PyTorch.
HEADER_OPERATORS = ["Take", "MaskedSelect", "ArgMax", "Frac", "InplaceFrac", "ReplicationPad1d"]

_BITS = {
    Field.CPPTYPE_INT32: (-(2**31), 2**31),
    Field.CPPTYPE_INT64: (-(2**63), 2**63),
    Field.CPPTYPE_UINT32: (0, 2**32),
    Field.CPPTYPE_UINT64: (0, 2**64),
}
_ALIASES = {"addresses": "address", "workspace": "address", "source": "address", "destination": "address"}
_ALIASES |= {"start": "event", "end": "event", "send": "address", "receive": "address"}


def arbitrary(rng, descriptor, live):
    """`live` has the session's real addresses and handles, by field name."""
    fields, chosen = {}, {oneof.name: rng.choice(oneof.fields) for oneof in descriptor.oneofs}
    for field in descriptor.fields:
        if rng.random() < 0.15 or (field.containing_oneof and chosen[field.containing_oneof.name] is not field):
            continue
        if isinstance(field.default_value, list):
            fields[field.name] = [_value(rng, field, live) for _ in range(rng.choice([0, 1, 1, 2, 2, 2, 3, 40]))]
        else:
            fields[field.name] = _value(rng, field, live)
    return GetMessageClass(descriptor)(**fields)


def mutate(rng, message, live):
    """Changes one field, at any depth, of a message that was valid."""
    field = rng.choice(message.DESCRIPTOR.fields)
    value = getattr(message, field.name)
    is_list = isinstance(field.default_value, list)
    if field.message_type:
        members = value if is_list else [value]
        if members:
            mutate(rng, rng.choice(members), live)
    elif not is_list:
        setattr(message, field.name, _value(rng, field, live))
    elif value:
        value[rng.randrange(len(value))] = _value(rng, field, live)


def learn(message, live):
    """Remembers the addresses and handles in an answer."""
    for field, value in message.ListFields():
        if field.message_type and not isinstance(field.default_value, list):
            learn(value, live)
        elif field.name in live:
            live[field.name].append(value)


def _value(rng, field, live):
    if field.message_type:
        return arbitrary(rng, field.message_type, live)
    if field.enum_type:
        return rng.choice([*field.enum_type.values_by_number, 1, 1, 3, 10, -7, 99])
    if field.cpp_type in _BITS:
        low, high = _BITS[field.cpp_type]
        known = live.get(_ALIASES.get(field.name, field.name))
        if known and rng.random() < 0.85:
            return rng.choice(known) + rng.choice([0] * 8 + [1, 8, 4095])
        edges = [low, high - 1, rng.randrange(low, high), min(2**31, high - 1), max(-1, low), 4096, 600_000]
        return rng.choice(edges) if rng.random() < 0.25 else rng.randrange(5)
    if field.type == Field.TYPE_STRING:
        return rng.choice([*HEADER_OPERATORS, "self", "out", "", "\x1b[2J\n", "é" * 5000])
    if field.type == Field.TYPE_BYTES:
        return rng.randbytes(rng.choice([0, 1, 4, 16, 5000]))
    return rng.random() < 0.5 if field.type == Field.TYPE_BOOL else rng.choice([0.0, 1.5, float("nan"), float("inf")])
