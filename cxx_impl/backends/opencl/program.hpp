// Building programs, and launching their kernels.
#pragma once

#include "backends/opencl/api.hpp"
#include "device/program.hpp"

#include <span>

namespace ferry::opencl {

device::Binary compile(const Target &target, const std::string &source,
                       const std::vector<std::string> &options);

/// To make a program's binary, PoCL compiles every kernel for any group size, which doubles the
/// time that its compiler takes in a run. It also loads LLVM bitcode, and then compiles only what
/// is launched. Empty if that fails; compile() then reports any error in the source.
std::optional<device::Binary> compile_to_bitcode(const Target &target, const std::string &source);

/// Asks for no binary.
device::LoadedProgram compile_and_load(const Target &target, const std::string &source,
                                       const std::vector<std::string> &options);

std::unique_ptr<device::Program> load_program(const Target &target, const std::string &code);

void launch(device::Kernel &kernel, const cl::CommandQueue &queue, const device::Range &range,
            std::span<const device::Argument> arguments);

} // namespace ferry::opencl
