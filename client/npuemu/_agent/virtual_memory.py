"""The calls that reserve addresses, and map memory there."""

from __future__ import annotations

from npuemu._agent.calls import Call, handles
from npuemu._agent.devices import catch_up_with_accessors, device


@handles("granularity")
def granularity(_: Call, index: int) -> list[int]:
    return [device(index).session.connection.memory_granularity]


@handles("reserve_addresses")
def reserve_addresses(_: Call, index: int, size: int) -> list[int]:
    return [device(index).session.connection.call(reserve_addresses={"size": size}).reserve_addresses.address]


@handles("release_addresses")
def release_addresses(_: Call, index: int, address: int) -> None:
    device(index).session.connection.call(release_addresses={"address": address})


@handles("create_block")
def create_block(_: Call, index: int, size: int) -> list[int]:
    return [device(index).session.connection.call(create_block={"size": size}).create_block.block]


@handles("destroy_block")
def destroy_block(_: Call, index: int, block: int) -> None:
    device(index).session.connection.call(destroy_block={"block": block})


@handles("map_block")
def map_block(_: Call, index: int, block: int, address: int) -> None:
    device(index).session.connection.call(map_block={"address": address, "block": block})


@handles("unmap_block")
def unmap_block(_: Call, index: int, address: int) -> None:
    catch_up_with_accessors(index)
    device(index).session.connection.call(unmap_block={"address": address})
