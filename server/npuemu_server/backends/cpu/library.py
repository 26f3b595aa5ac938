"""Finds each kernel's machine code, in the cache or from a compiler process, and loads it."""

from __future__ import annotations

import contextlib
import ctypes
import json
import logging
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

import llvmlite.binding as llvm

from npuemu_common.errors import quoted
from npuemu_server.backends.cpu.cache import ObjectCache
from npuemu_server.backends.cpu.encoding import Variant
from npuemu_server.backends.cpu.target import ENTRY_POINT, Target, portable_targets
from npuemu_server.settings import SettingsError

_log = logging.getLogger(__name__)
_PROTOTYPE = (ctypes.c_int64, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int64, ctypes.c_int64)
_COMPILER = [sys.executable, "-P", "-m", f"{__package__}.compiler"]
_COMPILER_IDLE_SECONDS = 20


def _environment(target: Target) -> dict[str, str]:
    # Numba would optimise each function again in each of its callers. The compiler does so once, for the whole kernel.
    return os.environ | target.variables | {"NUMBA_OPT": "0"}


def precompile(folder: Path) -> bool:
    """Compiles every kernel for each portable target. Returns whether that went well."""
    compilers = [subprocess.Popen([*_COMPILER, folder], env=_environment(target)) for target in portable_targets()]
    return {compiler.wait() for compiler in compilers} == {0}


class CompiledKernel:
    """One variant of a kernel, or of a routine."""

    address: int

    holding_gil: Callable[[int | bytes, bytes, int, int], int]
    releasing_gil: Callable[[int | bytes, bytes, int, int], int]

    def __init__(self, variant: Variant, compile_later: Callable[[CompiledKernel], Future[None]]) -> None:
        self.variant = variant
        self.key = "-".join(variant)
        self._compile_later = compile_later
        self._compiling: Future[None] | None = None
        self._engine: object = None

    def loading(self) -> Future[None] | None:
        if self._engine is not None:
            return None
        # A failed attempt is made again, since its cause may have passed.
        if self._compiling is None or (self._compiling.done() and self._compiling.exception()):
            self._compiling = self._compile_later(self)
        return self._compiling

    def load(self, code: bytes, target: Target) -> None:
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target.machine())
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        self.address = address = engine.get_function_address(ENTRY_POINT)
        self.holding_gil = ctypes.PYFUNCTYPE(*_PROTOTYPE)(address)
        self.releasing_gil = ctypes.CFUNCTYPE(*_PROTOTYPE)(address)
        self._engine = engine  # owns the code


class KernelLibrary:
    """Compiling in another process keeps Numba's seconds of GIL time, and its memory, out of the server."""

    def __init__(self, cache_dir: Path, precompiled: Path | None, *, announces: bool = False) -> None:
        self._announces = announces
        self.target = Target.of_host(portable=precompiled is not None)
        self._cache = ObjectCache(cache_dir, self.target)
        self._precompiled = ObjectCache(precompiled, self.target) if precompiled else self._cache
        if precompiled and not self._precompiled.folder.is_dir():
            raise SettingsError(
                f"{quoted(str(precompiled), 300)} holds no kernels of this version for {self.target.cpu}; "
                "`npuemu precompile` makes them"
            )
        self._kernels: dict[Variant, CompiledKernel] = {}
        self._wanted: queue.Queue[tuple[CompiledKernel, Future[None]]] = queue.Queue()
        self._compiler: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self._compile_wanted, name="npuemu-compiler", daemon=True).start()

    def kernel(self, variant: Variant) -> CompiledKernel:
        """The kernel, loaded if it is cached, and otherwise on its way."""
        kernel = self._kernels.get(variant)
        if kernel is None:
            kernel = CompiledKernel(variant, self._compile_later)
            if code := self._precompiled.get(variant) or self._cache.get(variant):
                kernel.load(code, self.target)
            kernel = self._kernels.setdefault(variant, kernel)  # plans are made on several threads
            kernel.loading()
        return kernel

    def _compile_later(self, kernel: CompiledKernel) -> Future[None]:
        future: Future[None] = Future()
        self._wanted.put((kernel, future))
        return future

    def _compile_wanted(self) -> None:
        while True:
            try:
                kernel, future = self._wanted.get(timeout=_COMPILER_IDLE_SECONDS if self._compiler else None)
            except queue.Empty:
                self._stop_compiler()
                continue
            try:
                code = self._compile(kernel)
                self._store(kernel, code)
                kernel.load(code, self.target)
            except Exception as error:
                _log.exception("cannot compile kernel %s", kernel.key)
                self._stop_compiler()
                future.set_exception(error)
            else:
                future.set_result(None)

    def _store(self, kernel: CompiledKernel, code: bytes) -> None:
        try:
            self._cache.put(kernel.variant, code)
        except OSError as error:
            _log.warning("cannot store kernel %s, so the next start will compile it again: %s", kernel.key, error)

    def _compile(self, kernel: CompiledKernel) -> bytes:
        if self._announces:
            self._announces = False
            _log.warning("compiling kernels, which can take a minute or two for a new model; later runs reuse them")
        _log.info("compiling kernel %s", kernel.key)
        if self._compiler is None or self._compiler.poll() is not None:
            self._compiler = subprocess.Popen(
                _COMPILER,
                env=_environment(self.target),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C is for the server; the compiler ends with its input
            )
        requests, answers = self._compiler.stdin, self._compiler.stdout
        assert requests
        assert answers
        requests.write(json.dumps(kernel.variant).encode() + b"\n")
        requests.flush()
        answer = answers.readline()
        if not answer.endswith(b"\n"):
            raise RuntimeError(f"the compiler process ended with status {self._compiler.wait()}")
        return bytes.fromhex(answer.decode())

    def _stop_compiler(self) -> None:
        if self._compiler:
            with contextlib.suppress(BrokenPipeError), self._compiler:
                self._compiler.kill()
            self._compiler = None
