"""Kernels, in the Python that Numba compiles. Only the compiler process imports them.

A session can rewrite its own memory while a kernel runs. So any value that steers an address is read with
`load_once`, and checked where it is used.
"""
