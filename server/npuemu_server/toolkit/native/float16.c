/* float16, in plain arithmetic, since only recent compilers have the type. */
#include "library.h"

#include <math.h>

#define SIGN 0x8000
#define INFINITE 0x7c00
#define QUIET_NAN 0x7e00
#define FRACTION_BITS 10
/* The smallest step is 2 to this power. */
#define LOWEST_POWER (-24)

float aclFloat16ToFloat(aclFloat16 value) {
    int exponent = (value & INFINITE) >> FRACTION_BITS, fraction = value & ((1 << FRACTION_BITS) - 1);
    float size = ldexpf((float)fraction, LOWEST_POWER);
    if (exponent) size = ldexpf((float)(fraction | 1 << FRACTION_BITS), LOWEST_POWER + exponent - 1);
    if ((value & INFINITE) == INFINITE) size = fraction ? NAN : INFINITY;
    return value & SIGN ? -size : size;
}

aclFloat16 aclFloatToFloat16(float value) {
    int sign = signbit(value) ? SIGN : 0, power;
    if (!isfinite(value)) return (aclFloat16)(sign | (isnan(value) ? QUIET_NAN : INFINITE));
    frexpf(value, &power);
    int step = power - FRACTION_BITS - 1;
    if (step < LOWEST_POWER || value == 0) step = LOWEST_POWER;
    /* The count of steps includes the leading 1, which carries into the exponent as it should. */
    long bits = ((long)(step - LOWEST_POWER) << FRACTION_BITS) + lrintf(ldexpf(fabsf(value), -step));
    return (aclFloat16)(sign | (bits < INFINITE ? bits : INFINITE));
}
