"""The compiler process: reads a kernel's name and types from each line, and answers with an object file.

Given a folder, it compiles every kernel into that instead.
"""

from __future__ import annotations

import ctypes
import importlib
import json
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

import llvmlite.binding as llvm
import numba
import numpy as np

from npuemu_server.backends.cpu import kernels
from npuemu_server.backends.cpu.cache import ObjectCache
from npuemu_server.backends.cpu.kernels.primitives import KERNELS, Call, Pointer
from npuemu_server.backends.cpu.target import ENTRY_POINT, Target


def compile_kernel(name: str, types: Sequence[str], target: Target) -> bytes:
    """An object file that needs nothing of Numba's or Python's to run."""
    if (name, *types) not in KERNELS:
        raise LookupError(f"no kernel {name} is declared for {', '.join(types)}")
    body = KERNELS[name, *types](*(np.dtype(dtype).type for dtype in types))

    def entry(frame: Pointer, words: Pointer, begin: int, end: int) -> bool:
        return body(Call(frame, words), begin, end)

    word, words = numba.int64, numba.types.CPointer(numba.int64)
    function = numba.cfunc(word(words, words, word, word), error_model="numpy")(entry)
    module = llvm.parse_assembly(function.inspect_llvm())
    module.get_function(function.native_name).name = ENTRY_POINT
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != ENTRY_POINT and not value.name.startswith("llvm."):
            value.linkage = "internal"
    machine = target.machine()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, builder)
    _check_self_contained(name, module)
    return bytes(machine.emit_object(module))


def _check_self_contained(name: str, module: llvm.ModuleRef) -> None:
    """LLVM aborts the process that loads code with a symbol it cannot find, so refuse that here."""
    process = ctypes.CDLL(None)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration or value.name.startswith("llvm."):
            continue
        if value.name.startswith(("Py", "_Py")) or not hasattr(process, value.name):
            raise RuntimeError(f"kernel {name} needs {value.name}: it must not raise or allocate")


def main() -> None:
    os.nice(10)  # running work comes first
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # if the server has gone, go quietly
    for module in pkgutil.iter_modules(kernels.__path__, f"{kernels.__name__}."):
        importlib.import_module(module.name)
    target = Target.of_host()
    if sys.argv[1:]:
        cache = ObjectCache(Path(sys.argv[1]), target)
        for name, *types in KERNELS:
            if not cache.get(name, types):
                cache.put(name, types, compile_kernel(name, types, target))
        return
    answers, sys.stdout = sys.stdout, sys.stderr  # Numba's debugging switches print
    for line in sys.stdin:
        name, types = json.loads(line)
        print(compile_kernel(name, types, target).hex(), file=answers, flush=True)


if __name__ == "__main__":
    main()
