"""The handlers of VirtualMemoryService, and of the commands that have its methods' names."""

from __future__ import annotations

from npuemu.v1 import virtual_memory_pb2 as memory
from npuemu_server.device.session import Session
from npuemu_server.rpc.calls import run_to_its_end
from npuemu_server.rpc.handlers import handles
from npuemu_server.rpc.outcomes import Deferred, Outcome

SERVICE = memory.DESCRIPTOR.services_by_name["VirtualMemoryService"]


@handles
def reserve_addresses(session: Session, request: memory.ReserveAddressesRequest) -> Outcome:
    reservation = session.virtual_memory.reserve(request.size)
    if session.sanitizer:
        session.sanitizer.allocated(session.site, reservation)
    return memory.ReserveAddressesResponse(address=reservation.address)


@handles
def release_addresses(session: Session, request: memory.ReleaseAddressesRequest) -> None:
    session.virtual_memory.check_releasable(request.address)
    session.free(request.address, is_explicit=False)


@handles
def create_block(session: Session, request: memory.CreateBlockRequest) -> Outcome:
    session.count_allocation(request.size)
    session.expect_wait()
    created = run_to_its_end(session.virtual_memory.create(request.size, session.site))
    return Deferred(created, lambda block: memory.CreateBlockResponse(block=block))


@handles
def destroy_block(session: Session, request: memory.DestroyBlockRequest) -> Outcome:
    freeing = session.virtual_memory.destroy(request.block)
    return Deferred(run_to_its_end(freeing)) if freeing else None


@handles
def map_block(session: Session, request: memory.MapBlockRequest) -> None:
    reservation, block = session.virtual_memory.map(request.address, request.block)
    if session.sanitizer:
        session.sanitizer.mapped(reservation, request.address, block)


@handles
def unmap_block(session: Session, request: memory.UnmapBlockRequest) -> Outcome:
    session.expect_wait()
    session.forget_repeats()
    reservation, unmapped = session.virtual_memory.unmap(request.address)
    if reservation.last_users:
        session.host.add(unmapped, list(reservation.last_users.values()))
    if session.sanitizer:
        session.sanitizer.unmapping(reservation, unmapped)
    return Deferred(run_to_its_end(unmapped))
