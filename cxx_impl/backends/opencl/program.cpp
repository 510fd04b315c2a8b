#include "backends/opencl/program.hpp"

#include "backends/opencl/log.hpp"
#include "backends/opencl/memory.hpp"
#include "backends/opencl/options.hpp"
#include "backends/opencl/pocl.hpp"
#include "backends/opencl/serialized_launch.hpp"
#include "core/error.hpp"
#include "core/process/host_state.hpp"

#include <algorithm>
#include <random>
#include <set>

namespace ferry::opencl {
namespace {

cl::NDRange to_ndrange(int ndim, const std::array<int64_t, 3> &values) {
  const auto at = [&](size_t axis) { return static_cast<size_t>(values[axis]); };
  if (ndim == 1) {
    return {at(0)};
  }
  return ndim == 2 ? cl::NDRange(at(0), at(1)) : cl::NDRange(at(0), at(1), at(2));
}

class Kernel final : public device::Kernel {
public:
  Kernel(const Target &target, const cl::Program &program, const std::string &name)
      : kernel_(create<cl::Kernel>("find a kernel", program, name.c_str())),
        context_(target.context), name_(name), is_on_cpu_(target.is_cpu) {
    check(kernel_.getWorkGroupInfo(target.device, CL_KERNEL_WORK_GROUP_SIZE, &max_group_size_),
          "describe a kernel");
  }

  int64_t max_group_size() const override { return static_cast<int64_t>(max_group_size_); }

  void launch(const cl::CommandQueue &queue, const device::Range &range,
              std::span<const device::Argument> arguments) {
    const std::lock_guard lock(mutex_);
    for (cl_uint index = 0; index < arguments.size(); ++index) {
      const device::Argument &argument = arguments[index];
      check(argument.memory != nullptr
                ? kernel_.setArg(index, Memory::buffer_of(*argument.memory))
                : kernel_.setArg(index, argument.bytes, argument.value.data()),
            "set a kernel's argument");
    }
    if (!is_on_cpu_) {
      enqueue(queue, range, nullptr, nullptr);
      return;
    }
    if (compiled_.contains(variant_of(range))) {
      enqueue_in_turn(queue, range);
      return;
    }
    // PoCL compiles on a thread of its own, which would crash if the program ended meanwhile.
    check(queue.finish(), "finish queued work");
    const SignalScope signals;
    const cl::Event launched = enqueue_in_turn(queue, range);
    check(queue.finish(), "finish queued work");
    // If that fails, PoCL 7 drops the launch and tells only its event.
    check(std::min(info<CL_EVENT_COMMAND_EXECUTION_STATUS>(launched), CL_SUCCESS),
          "compile and run a kernel");
    compiled_.insert(variant_of(range));
  }

private:
  /// What PoCL specialises its code for: the group, a zero offset and a small range.
  using Variant = std::tuple<std::array<int64_t, 3>, bool, bool>;

  static Variant variant_of(const device::Range &range) {
    return {range.group, std::ranges::max(range.offset) == 0,
            std::ranges::max(range.shape) < 65535};
  }

  void enqueue(const cl::CommandQueue &queue, const device::Range &range,
               const std::vector<cl::Event> *earlier, cl::Event *launched) const {
    check(queue.enqueueNDRangeKernel(kernel_, to_ndrange(range.ndim, range.offset),
                                     to_ndrange(range.ndim, range.shape),
                                     to_ndrange(range.ndim, range.group), earlier, launched),
          "launch a kernel");
  }

  cl::Event enqueue_in_turn(const cl::CommandQueue &queue, const device::Range &range) const {
    cl::Event launched;
    launch_serialized(context_, name_, [&](const std::vector<cl::Event> &earlier) {
      enqueue(queue, range, &earlier, &launched);
      // Another queue may wait only for what was flushed.
      check(queue.flush(), "start queued work");
      return launched;
    });
    return launched;
  }

  // The arguments are state of the kernel object.
  std::mutex mutex_;
  cl::Kernel kernel_;
  cl::Context context_;
  std::string name_;
  size_t max_group_size_ = 0;
  bool is_on_cpu_;
  std::set<Variant> compiled_;
};

class Program final : public device::Program {
public:
  Program(Target target, cl::Program program)
      : target_(std::move(target)), program_(std::move(program)) {}

  std::unique_ptr<device::Kernel> create_kernel(const device::Signature &signature) override {
    return std::make_unique<Kernel>(target_, program_, signature.symbol);
  }

private:
  Target target_;
  cl::Program program_;
};

device::Signature read_signature(const Target &target, const cl::Kernel &kernel) {
  const std::string name = info<CL_KERNEL_FUNCTION_NAME>(kernel);
  device::Signature signature{name, name, {}};
  for (cl_uint index = 0; index < info<CL_KERNEL_NUM_ARGS>(kernel); ++index) {
    signature.parameters.push_back({kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index), 0});
  }
  std::ranges::copy(kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(target.device),
                    signature.required_group.begin());
  return signature;
}

std::vector<device::Signature> read_signatures(const Target &target, cl::Program &program) {
  std::vector<cl::Kernel> kernels;
  if (info<CL_PROGRAM_NUM_KERNELS>(program) > 0) {
    check(program.createKernels(&kernels), "list a program's kernels");
  }
  std::vector<device::Signature> signatures;
  signatures.reserve(kernels.size());
  for (const cl::Kernel &kernel : kernels) {
    signatures.push_back(read_signature(target, kernel));
  }
  return signatures;
}

std::string code_of(const cl::Program &program) {
  // A context of the caller's may have other devices, whose binaries are empty.
  const std::vector<unsigned char> bytes = std::ranges::max(
      info<CL_PROGRAM_BINARIES>(program), {}, [](const auto &each) { return each.size(); });
  return {bytes.begin(), bytes.end()};
}

cl::Program take_code(const Target &target, const std::string &code) {
  const std::vector<cl::Device> devices{target.device};
  return create<cl::Program>("load a compiled program", target.context, devices,
                             cl::Program::Binaries{{code.begin(), code.end()}}, nullptr);
}

/// The driver's cache must not mix what PoCL compiled under different settings.
std::string settings_definition(const Target &target) {
  return target.compiler_settings.empty() ? "" : "-DFERRY_SETTINGS" + target.compiler_settings;
}

/// Keeps a build apart from all others in the driver's own cache. PoCL makes a damaged binary if
/// another process builds the same text meanwhile, and NVIDIA's cache forgets parameters' types.
std::string unique_definition() {
  std::random_device random;
  return concat("-DFERRY_BUILD_", std::hex, random(), random());
}

/// Builds from source, and fills in the log and the signatures of `binary`.
cl::Program build_source(const Target &target, const std::string &source,
                         const std::vector<std::string> &options, const std::string &definition,
                         device::Binary &binary) {
  const OptionLine line(options);
  cl::Program program;
  const auto attempt = [&](std::string_view first_option) {
    program = create<cl::Program>("take a program's source", target.context,
                                  concat(source, "\n// ", definition, '\n'), false);
    const cl_int result =
        program.build({target.device}, concat(first_option, line.text(), ' ', definition).c_str());
    binary.log =
        apply_line_directives(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(target.device), source);
    return result;
  };
  cl_int code = attempt("-cl-kernel-arg-info");
  // NVIDIA's driver cannot assemble its own description of a kernel that has no parameters.
  if (code != CL_SUCCESS && binary.log.find("Parsing error near '}'") != std::string::npos) {
    code = attempt("");
  }
  // The second is how NVIDIA's driver reports a refusal by its assembler.
  if (code == CL_BUILD_PROGRAM_FAILURE || code == CL_INVALID_BINARY) {
    fail(Status::build, binary.log);
  }
  if (code == CL_INVALID_BUILD_OPTIONS) {
    fail(Status::build, "the compiler does not know one of the options\n", binary.log);
  }
  check(code, "build a program");
  binary.kernels = read_signatures(target, program);
  return program;
}

} // namespace

device::LoadedProgram compile_and_load(const Target &target, const std::string &source,
                                       const std::vector<std::string> &options) {
  const SignalScope signals;
  device::Binary description;
  cl::Program program =
      build_source(target, source, options, settings_definition(target), description);
  return {std::move(description), std::make_unique<Program>(target, std::move(program))};
}

device::Binary compile(const Target &target, const std::string &source,
                       const std::vector<std::string> &options) {
  const SignalScope signals;
  device::Binary binary;
  binary.code = code_of(build_source(target, source, options, unique_definition(), binary));
  return binary;
}

std::optional<device::Binary> compile_to_bitcode(const Target &target, const std::string &source) {
  const SignalScope signals;
  const auto object = create<cl::Program>("take a program's source", target.context, source, false);
  const std::string options = "-cl-kernel-arg-info " + unique_definition();
  if (clCompileProgram(object.get(), 1, &target.device(), options.c_str(), 0, nullptr, nullptr,
                       nullptr, nullptr) != CL_SUCCESS) {
    return std::nullopt;
  }
  device::Binary binary;
  binary.code = pocl::find_bitcode(code_of(object));
  if (binary.code.empty()) {
    return std::nullopt;
  }
  cl::Program program = take_code(target, binary.code);
  if (program.build({target.device}, settings_definition(target).c_str()) != CL_SUCCESS) {
    return std::nullopt;
  }
  binary.kernels = read_signatures(target, program);
  return binary;
}

std::unique_ptr<device::Program> load_program(const Target &target, const std::string &code) {
  const SignalScope signals;
  cl::Program program = take_code(target, code);
  check(program.build({target.device}, settings_definition(target).c_str()),
        "load a compiled program");
  return std::make_unique<Program>(target, std::move(program));
}

void launch(device::Kernel &kernel, const cl::CommandQueue &queue, const device::Range &range,
            std::span<const device::Argument> arguments) {
  static_cast<Kernel &>(kernel).launch(queue, range, arguments);
}

} // namespace ferry::opencl
