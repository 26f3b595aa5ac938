"""The toolkit's library, loaded into the test's own process."""

import ctypes
import os
import re
import subprocess

import numpy as np

import npuemu
from harness.apis import Api, kinds, sized_by_data
from npuemu_server.ops import operators

# From the C interface's own tables.
TYPES = "float32 float16 int8 int32 uint8 - int16 uint16 uint32 int64 uint64 float64 bool - - - complex64 complex128"
TYPE_CODES = {name: code for code, name in enumerate(TYPES.split())} | {"bfloat16": 27}
FORMAT_CODES = {"NCHW": 0, "NHWC": 1, "ND": 2, "FRACTAL_NZ": 29, "NCL": 47}
TO_DEVICE, TO_HOST, WITHIN = 1, 2, 3
PREAMBLE = """#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <sys/wait.h>
#include <unistd.h>
#include "acl/acl.h"
"""


def longs(values):
    return (ctypes.c_int64 * len(values))(*values)


def build(toolkit, source, output, *flags):
    compiler = "c++" if source.suffix == ".cpp" else "cc"
    paths = f"-I{toolkit}/include", f"-L{toolkit}/lib64", f"-Wl,-rpath,{toolkit}/lib64"
    libraries = "-lascendcl", "-lnnopbase", "-lopapi", "-pthread"
    subprocess.run([compiler, "-g", "-Wall", "-Werror", *flags, source, *paths, *libraries, "-o", output], check=True)
    return output


class CApi(Api):
    """Its server is the one in NPUEMU_ADDRESS."""

    def __init__(self, toolkit):
        self.path = str(toolkit / "lib64/libopapi.so")
        self.library = ctypes.CDLL(self.path)
        self.library.aclGetRecentErrMsg.restype = ctypes.c_char_p
        self.is_sanitized = os.environ.get("NPUEMU_SANITIZE", "0") != "0"
        self._sized_by_data = {}
        self.call("aclInit", 0)
        self.call("aclrtSetDevice", 0)

    def __exit__(self, *_):
        self.status("aclFinalize")

    def status(self, name, *arguments, kind=ctypes.c_int):
        function = self.library[name]
        function.restype = kind
        return function(*(ctypes.c_int64(value) if isinstance(value, int) else value for value in arguments))

    def call(self, name, *arguments):
        if code := self.status(name, *arguments):
            message = self.library.aclGetRecentErrMsg().decode()
            raise npuemu.AclError(code, re.search(r"\[ACL \d+ (\w+)\]", message)[1], message)

    def give(self, name, *arguments, at=0, kind=ctypes.c_int64):
        """For a call with one result, whose pointer goes `at` this place among the arguments."""
        result = kind()
        self.call(name, *arguments[:at], ctypes.byref(result), *arguments[at:])
        return result.value

    def create(self, name, *arguments):
        return self.status(f"aclCreate{name}", *arguments, kind=ctypes.c_int64)

    def tensor(self, tensor):
        shape, label, code = longs(tensor.shape), FORMAT_CODES[tensor.format], TYPE_CODES[tensor.dtype.name]
        geometry = shape, len(shape), code, longs(tensor.strides), tensor.offset
        return self.create("Tensor", *geometry, label, shape, len(shape), tensor.address)

    def numbers(self, name, handle):
        array, count = ctypes.POINTER(ctypes.c_int64)(), ctypes.c_uint64()
        self.call(name, handle, ctypes.byref(array), ctypes.byref(count))
        values = tuple(array[: count.value])
        ctypes.CDLL(None).free(array)
        return values

    def malloc(self, size):
        return self.give("aclrtMalloc", size, 0)

    def free(self, address):
        self.call("aclrtFree", address)

    def write(self, address, data):
        self.call("aclrtMemcpy", address, len(data), data, len(data), TO_DEVICE)

    def read(self, address, size):
        array = np.empty(size, np.uint8)
        self.call("aclrtMemcpy", array.ctypes.data, size, address, size, TO_HOST)
        return array.tobytes()

    def phase_one(self, operator, /, **arguments):
        values = {name: self._argument(arguments.get(name), kind) for name, kind in kinds(operator).items()}
        values |= {
            p.name: ctypes.c_float(arguments[p.name]) for p in operators()[operator].inputs if p.c_type == "float"
        }
        size, executor = ctypes.c_uint64(), ctypes.c_int64()
        self.call(f"aclnn{operator}GetWorkspaceSize", *values.values(), ctypes.byref(size), ctypes.byref(executor))
        self._sized_by_data[executor.value] = {name: values[name] for name in sized_by_data(operator)}
        return size.value, executor.value

    def phase_two(self, operator, workspace, size, executor, stream=0):
        self.call(f"aclnn{operator}", workspace, size, executor, stream)

    def synchronize(self):
        self.call("aclrtSynchronizeDevice")

    def shapes(self, executor):
        return {name: self.numbers("aclGetViewShape", tensor) for name, tensor in self._sized_by_data[executor].items()}

    def _argument(self, value, kind):
        if value is None:
            return None
        match kind:
            case "TENSOR":
                return value if isinstance(value, int) else self.tensor(value)  # a test may have made the handle
            case "TENSOR_LIST":
                return self.create("TensorList", longs([self.tensor(member) for member in value]), len(value))
            case "SCALAR":
                number = np.array(value)
                return self.create("Scalar", number.ctypes.data, TYPE_CODES[number.dtype.name])
            case "SCALAR_LIST":
                members = [self._argument(member, "SCALAR") for member in value]
                return self.create("ScalarList", longs(members), len(value))
            case "INT_ARRAY":
                return self.create("IntArray", longs(value), len(value))
            case "FLOAT_ARRAY":
                return self.create("FloatArray", (ctypes.c_float * len(value))(*value), len(value))
            case "BOOL_ARRAY":
                return self.create("BoolArray", (ctypes.c_bool * len(value))(*value), len(value))
            case "FLOAT":
                return ctypes.c_double(value)
            case "STRING":
                return value.encode()
            case "DTYPE":
                return TYPE_CODES[value.name]
            case _:
                return value
