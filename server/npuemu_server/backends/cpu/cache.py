"""Compiled kernels on disk. Anything missing or damaged is simply compiled again."""

from __future__ import annotations

import hashlib
import logging
import tempfile
from pathlib import Path

from npuemu_server.backends.cpu.target import Target

_log = logging.getLogger(__name__)
_DIGEST_BYTES = hashlib.sha256().digest_size


class ObjectCache:
    def __init__(self, root: Path, target: Target) -> None:
        here = Path(__file__).parent
        sources = [here / "compiler.py", here / "target.py", *sorted((here / "kernels").glob("*.py"))]
        fingerprint = hashlib.sha256(repr(target).encode())
        for source in sources:
            fingerprint.update(source.read_bytes())
        self._folder = root / f"kernels-{fingerprint.hexdigest()[:20]}"

    def get(self, key: str) -> bytes | None:
        try:
            stored = (self._folder / key).read_bytes()
        except OSError:
            return None
        digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        return code if hashlib.sha256(code).digest() == digest else None

    def put(self, key: str, code: bytes) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            # Other servers may be reading or writing the same entry.
            with tempfile.TemporaryDirectory(dir=self._folder) as staging:
                draft = Path(staging, key)
                draft.write_bytes(hashlib.sha256(code).digest() + code)
                draft.replace(self._folder / key)
        except OSError as error:
            _log.warning("cannot store kernel %s, so the next start will compile it again: %s", key, error)
