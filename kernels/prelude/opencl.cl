// Goes before all source on OpenCL. The other preludes give C++ the same names.

#if defined(cl_khr_fp64) && __OPENCL_C_VERSION__ < 120
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_int64_base_atomics
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif

#define FERRY_OPENCL 1

// Sizes are constants, so a condition often has a constant part. NVIDIA's compiler warns of that,
// and prints the number of its warnings on the caller's standard error.
#pragma clang diagnostic ignored "-Wconstant-logical-operand"

// For a pointer into local memory, where CUDA allows no qualifier.
#define FERRY_LOCAL_POINTER __local

#define make_float2(x, y) ((float2)((x), (y)))
#define make_double2(x, y) ((double2)((x), (y)))

#include "prelude/pocl.cl"
