"""Compiled kernels on disk. Anything missing or damaged is simply compiled again."""

from __future__ import annotations

import hashlib
import tempfile
from pathlib import Path

from npuemu_server.backends.cpu.encoding import Variant
from npuemu_server.backends.cpu.target import Target

_DIGEST_BYTES = hashlib.sha256().digest_size


class ObjectCache:
    def __init__(self, root: Path, target: Target) -> None:
        here = Path(__file__).parent
        sources = [here / f"{name}.py" for name in ("compiler", "encoding", "expressions", "target")]
        sources += sorted((here / "kernels").glob("*.py"))
        fingerprint = hashlib.sha256(repr(target).encode())
        for source in sources:
            fingerprint.update(source.read_bytes())
        self.folder = root / f"kernels-{fingerprint.hexdigest()[:20]}"

    def get(self, variant: Variant) -> bytes | None:
        try:
            stored = self._path(variant).read_bytes()
        except OSError:
            return None
        digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        return code if hashlib.sha256(code).digest() == digest else None

    def put(self, variant: Variant, code: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Other servers may be reading or writing the same entry.
        with tempfile.TemporaryDirectory(dir=self.folder) as staging:
            draft = Path(staging, "draft")
            draft.write_bytes(hashlib.sha256(code).digest() + code)
            draft.replace(self._path(variant))

    def _path(self, variant: Variant) -> Path:
        return self.folder / "-".join(variant)
