"""Peer access: one session's use of another's memory."""

from __future__ import annotations

from npuemu_common.errors import Reason
from npuemu_server.device.session import Session
from npuemu_server.limits import MAX_PEERS


def enable_peer_access(session: Session, peer_id: str) -> None:
    peer = session.directory.find(session.tenant, peer_id)
    if peer is None:
        raise Reason.ARGUMENT_INVALID.error(
            "EnablePeerAccess: the peer's session has ended, or is another server's or tenant's; "
            "allowed: an open one of yours here, which behind a proxy takes a shared NPUEMU_JOB"
        )
    if bool(peer.sanitizer) != bool(session.sanitizer):
        raise Reason.ARGUMENT_INVALID.error("EnablePeerAccess: one session is sanitized; allowed: both, or neither")
    if peer is session or peer.space in session.space.peers:
        return
    if len(session.space.peers) >= MAX_PEERS:
        raise Reason.LIMIT_EXCEEDED.error(f"EnablePeerAccess: the session has {MAX_PEERS} peers; allowed: no more")

    def forget() -> None:
        session.on_close.pop(forget, None)
        peer.on_close.pop(forget, None)
        session.space.peers.remove(peer.space)
        if session.sanitizer and peer.sanitizer:
            session.sanitizer.peers.remove(peer.sanitizer)

    session.space.peers.append(peer.space)
    if session.sanitizer and peer.sanitizer:
        session.sanitizer.peers.append(peer.sanitizer)
    session.on_close[forget] = peer.on_close[forget] = None
