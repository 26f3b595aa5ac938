"""The processor that kernels are compiled for."""

from __future__ import annotations

import os
from typing import Any, NamedTuple

import llvmlite.binding as llvm

ENTRY_POINT = "npuemu_kernel"
# The elements in a kernel's vector, on every processor, so that sums have one order.
LANES = 16
# In a register that stands for a whole block, for the interpreter's widest loops.
UNIFORM_LANES = 32

_V3_FEATURES = "avx avx2 bmi bmi2 cx16 f16c fma lzcnt movbe popcnt sahf sse3 sse4.1 sse4.2 ssse3 xsave"


class Target(NamedTuple):
    triple: str
    cpu: str
    features: str

    @classmethod
    def of_host(cls, *, portable: bool = False) -> Target:
        """This machine's processor, or the best portable target for it, unless Numba's variables name another."""
        cpu = os.environ.get("NUMBA_CPU_NAME")
        if portable and not cpu:
            has = llvm.get_host_cpu_features()
            return portable_targets()[0 if all(has.get(name) for name in _V3_FEATURES.split()) else -1]
        host_features = "" if cpu else llvm.get_host_cpu_features().flatten()
        features = os.environ.get("NUMBA_CPU_FEATURES", host_features)
        return cls(llvm.get_process_triple(), cpu or llvm.get_host_cpu_name(), features)

    @property
    def variables(self) -> dict[str, str]:
        """What makes a compiler process choose it."""
        return {"NUMBA_CPU_NAME": self.cpu, "NUMBA_CPU_FEATURES": self.features}

    @property
    def has_avx2(self) -> bool:
        """With F16C, which came before it."""
        features = self.features.split(",")
        is_implied = self.cpu in ("x86-64-v3", "x86-64-v4") and not self.features
        return is_implied or ("+avx2" in features and "+f16c" in features)

    @property
    def has_avx512(self) -> bool:
        return "+avx512f" in self.features.split(",")

    def machine(self) -> Any:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        return llvm.Target.from_triple(self.triple).create_target_machine(
            cpu=self.cpu, features=self.features, opt=3, codemodel="jitdefault", jit=True
        )


def portable_targets() -> list[Target]:
    """Targets that between them suit any processor of this architecture, the best first."""
    triple = llvm.get_process_triple()
    names = ["x86-64-v3", "generic"] if triple.startswith("x86_64") else ["generic"]
    return [Target(triple, name, "") for name in names]
