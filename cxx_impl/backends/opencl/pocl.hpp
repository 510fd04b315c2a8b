// Workarounds that keep PoCL, the OpenCL driver for CPUs, from aborting or miscompiling.
#pragma once

#include "backends/opencl/api.hpp"

#include <string>

namespace ferry::opencl::pocl {

/// Call this before the ICD loader starts. Fails with Status::no_device if `ulimit -v` leaves too
/// little for PoCL.
void require_address_space();

/// Call this before creating a PoCL context. It turns off the compiler passes that give wrong code
/// in that release.
void avoid_faulty_passes(const std::string &driver_version);

/// Describes PoCL's compiler settings for cache keys, so that no cache returns code that was built
/// with others. Empty for the releases that need no settings.
std::string compiler_settings(const std::string &driver_version);

/// Whether that release takes LLVM bitcode as a binary, and links it with the built-in functions.
bool links_bitcode(const std::string &driver_version);

/// The LLVM bitcode in the binary of a program that was compiled but not linked. Empty if there is
/// none.
std::string find_bitcode(std::string_view binary);

/// Fails with Status::driver if a CPU device cannot build kernels, or gets known answers wrong.
void require_working_compiler(const Target &target, const std::string &driver_version);

} // namespace ferry::opencl::pocl
