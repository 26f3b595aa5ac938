"""The processor that kernels are compiled for."""

from __future__ import annotations

import os
from typing import Any, NamedTuple

import llvmlite.binding as llvm

ENTRY_POINT = "npuemu_kernel"


class Target(NamedTuple):
    triple: str
    cpu: str
    features: str

    @classmethod
    def of_host(cls) -> Target:
        """This machine's processor, unless Numba's own variables name another."""
        cpu = os.environ.get("NUMBA_CPU_NAME")
        host_features = "" if cpu else llvm.get_host_cpu_features().flatten()
        features = os.environ.get("NUMBA_CPU_FEATURES", host_features)
        return cls(llvm.get_process_triple(), cpu or llvm.get_host_cpu_name(), features)

    @property
    def has_avx2(self) -> bool:
        """With F16C, which came before it."""
        features = self.features.split(",")
        is_implied = self.cpu in ("x86-64-v3", "x86-64-v4") and not self.features
        return is_implied or ("+avx2" in features and "+f16c" in features)

    def machine(self) -> Any:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        return llvm.Target.from_triple(self.triple).create_target_machine(
            cpu=self.cpu, features=self.features, opt=3, codemodel="jitdefault", jit=True
        )
