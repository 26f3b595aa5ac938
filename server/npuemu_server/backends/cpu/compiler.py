"""The compiler process: reads a kernel's name and types from each line, and answers with an object file.

Given a folder, it compiles every kernel into that instead.
"""

from __future__ import annotations

import ctypes
import importlib
import inspect
import json
import os
import pkgutil
import signal
import sys
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import ml_dtypes  # noqa: F401  (it gives NumPy bfloat16)
import numba
import numpy as np

from npuemu_server.backends.cpu import kernels
from npuemu_server.backends.cpu.cache import ObjectCache
from npuemu_server.backends.cpu.encoding import Variant
from npuemu_server.backends.cpu.kernels.primitives import KERNELS, ROUTINES, Call, Pointer
from npuemu_server.backends.cpu.target import ENTRY_POINT, Target


def _as_c_function(variant: Variant) -> Any:
    name, *types = variant
    if variant not in KERNELS and variant not in ROUTINES:
        raise LookupError(f"no kernel {name} is declared for {', '.join(types)}")
    body = (KERNELS | ROUTINES)[variant](*(np.dtype(dtype).type for dtype in types))
    word, words = numba.int64, numba.types.CPointer(numba.int64)
    if variant in ROUTINES:
        return numba.cfunc(numba.void(*[word] * len(inspect.signature(body).parameters)), error_model="numpy")(body)

    def entry(frame: Pointer, words: Pointer, begin: int, end: int) -> bool:
        return bool(body(Call(frame, words), begin, end))

    return numba.cfunc(word(words, words, word, word), error_model="numpy")(entry)


def compile_kernel(variant: Variant, target: Target) -> bytes:
    """An object file that needs nothing of Numba's or Python's to run."""
    function = _as_c_function(variant)
    module = llvm.parse_assembly(function.inspect_llvm())
    module.get_function(function.native_name).name = ENTRY_POINT
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != ENTRY_POINT and not value.name.startswith("llvm."):
            value.linkage = "internal"
    machine = target.machine()
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, tuning)
    passes = builder.getModulePassManager()
    # Numba checks whether each call raised. These find that none can, and drop the code that would report it.
    passes.add_ipsccp_pass()
    passes.add_simplify_cfg_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, builder)
    _check_self_contained(variant[0], module)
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
        for variant in KERNELS | ROUTINES:
            if not cache.get(variant):
                cache.put(variant, compile_kernel(variant, target))
        return
    answers, sys.stdout = sys.stdout, sys.stderr  # Numba's debugging switches print
    for line in sys.stdin:
        print(compile_kernel(tuple(json.loads(line)), target).hex(), file=answers, flush=True)


if __name__ == "__main__":
    main()
