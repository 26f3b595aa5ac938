"""Complex numbers from real ones, and their angles. Their arithmetic is with that of the other types."""

import numpy as np

from npuemu_server.ops.framework import COMPLEX, FLOATS, REALS, Elements, Gives, elementwise
from npuemu_server.ops.framework.formulas import costs


@elementwise("Complex", real=FLOATS, imag=FLOATS, gives=Gives.COMPLEX)
def from_parts(real: Elements, imag: Elements) -> Elements:
    """Makes complex numbers from their parts. Half precision gives complex64."""
    # Multiplying by 1j would turn an infinity into NaN, and lose the sign of a zero.
    numbers = np.empty(np.broadcast_shapes(real.shape, imag.shape), np.promote_types(real.dtype, np.complex64))
    numbers.real, numbers.imag = real, imag
    return numbers


@elementwise("Polar", magnitude=FLOATS, angle=FLOATS, gives=Gives.COMPLEX)
@costs(256)
def polar(magnitude: Elements, angle: Elements) -> Elements:
    """Makes complex numbers from their magnitudes and their angles in radians. Half precision gives complex64."""
    return from_parts(magnitude * np.cos(angle), magnitude * np.sin(angle))


@elementwise("AngleV2", self=REALS + COMPLEX, gives=Gives.REAL_FLOAT)
def angle(self: Elements) -> Elements:
    """Takes each element's angle, from -pi to pi. A real number's is pi if it is below 0, NaN for NaN, and else 0."""
    if self.dtype.kind == "c":
        return np.atan2(self.imag, self.real)
    return np.where(np.isnan(self), self, (self < 0).astype(self.dtype) * np.pi)
