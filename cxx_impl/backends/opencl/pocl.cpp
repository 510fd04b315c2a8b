// PoCL turns a kernel into loops over a group's work-items, split at each barrier. Release 7 gets
// that wrong in these ways:
// - After a barrier under a condition, code made for groups of length 1 runs the rest of the kernel
//   twice. It also adds such barriers of its own to loops, which spoils the Poisson solver.
// - Near such a barrier, a group's first work-item gets another's global id; see prelude/pocl.cl.
// - It repeats a load from before a barrier instead of keeping its value, which spoils VkFFT.
// - Its other method, cbs, lets all work-items share a private array that they reach by a pointer.
// No build option turns these off. PoCL reads the settings from the environment, on its own
// threads.
#include "backends/opencl/pocl.hpp"

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/process/host_memory_limits.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <thread>

namespace ferry::opencl::pocl {
namespace {

constexpr int64_t mib = int64_t{1} << 20;

constexpr std::array<std::pair<const char *, const char *>, 4> safe_settings{
    {{"POCL_FORCE_PARALLEL_OUTER_LOOP", "0"},
     {"POCL_PREGION_VALUE_REMAT", "0"},
     {"POCL_WORK_GROUP_METHOD", "loopvec"},
     {"POCL_WORK_GROUP_SPECIALIZATION", "0"}}};

/// 0 if the text does not start with a number.
int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::pair<int, int> release_of(std::string_view version) {
  return {leading_number(version), leading_number(version.substr(version.find('.') + 1))};
}

bool has_faulty_passes(const std::string &version) {
  return release_of(version).first == 7;
}

/// Whether PATH has a linker. Conda's toolchains call theirs <target>-ld.
bool has_linker() {
  std::istringstream folders(environment("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::error_code error;
    for (const auto &entry : std::filesystem::directory_iterator(folder, error)) {
      const std::string name = entry.path().filename();
      if (name == "ld" || name.ends_with("-ld")) {
        return true;
      }
    }
  }
  return false;
}

/// Runs each kernel of kernels/runtime/driver_check.cl, in groups of 1 and of 8.
void check_known_answers(const Target &target, const std::string &version) {
  constexpr size_t items = 16;
  constexpr cl_int expected = 7;
  const std::string settings = compiler_settings(version);
  const std::string source =
      concat(embedded_text("prelude/pocl.cl"), embedded_text("runtime/driver_check.cl"));
  auto program = create<cl::Program>("take a program's source", target.context, source, false);
  check(program.build({target.device}, ("-DSETTINGS=" + settings).c_str()), "build a program");
  std::vector<cl::Kernel> kernels;
  check(program.createKernels(&kernels), "list a program's kernels");
  const auto queue = create<cl::CommandQueue>("create a queue", target.context, target.device,
                                              cl_command_queue_properties{0});
  for (cl::Kernel &kernel : kernels) {
    for (const size_t group : {1, 8}) {
      std::array<cl_int, 2 * items> values{};
      const auto buffer = create<cl::Buffer>("allocate a buffer", target.context,
                                             CL_MEM_COPY_HOST_PTR, sizeof values, values.data());
      check(kernel.setArg(0, buffer), "set a kernel's argument");
      check(kernel.setArg(1, cl_int{2}), "set a kernel's argument");
      check(queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, group), "launch a kernel");
      check(queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof values, values.data()),
            "copy from the device");
      if (std::ranges::count(std::span(values).first(items), expected) != items) {
        fail(Status::driver, "PoCL ", version,
             " miscompiles kernels: ", info<CL_KERNEL_FUNCTION_NAME>(kernel),
             " of Ferry's check gave a wrong answer. Unset ",
             "the POCL_ variables that tune its compiler, install another release of it, or set ",
             "FERRY_DEVICE=host");
      }
    }
  }
}

} // namespace

void require_address_space() {
  const std::optional<int64_t> room = available_address_space();
  if (!room) {
    return;
  }
  int64_t threads = std::thread::hardware_concurrency();
  for (const char *variable : {"POCL_MAX_PTHREAD_COUNT", "POCL_CPU_MAX_CU_COUNT"}) {
    const int count = leading_number(environment(variable));
    threads = count > 0 ? count : threads;
  }
  // LLVM needs about 600 MiB, and each thread 80 MiB for its stack, its heap and PoCL's buffers.
  const int64_t needed = (600 + 80 * threads) * mib;
  if (*room < needed) {
    fail(Status::no_device, "ulimit -v leaves ", *room / mib, " MiB of address space, and PoCL ",
         "aborts the program with less than about ", needed / mib,
         "; raise the limit, or lower POCL_MAX_PTHREAD_COUNT");
  }
}

void avoid_faulty_passes(const std::string &driver_version) {
  if (has_faulty_passes(driver_version)) {
    for (const auto &[name, value] : safe_settings) {
      setenv(name, value, 0);
    }
  }
}

std::string compiler_settings(const std::string &driver_version) {
  std::string text;
  if (has_faulty_passes(driver_version)) {
    for (const auto &setting : safe_settings) {
      text += '_' + environment(setting.first);
    }
  }
  return text;
}

bool links_bitcode(const std::string &driver_version) {
  return release_of(driver_version) >= std::pair(3, 1);
}

// The binary is an archive, in which a file's name is followed by its length and its bytes.
std::string find_bitcode(std::string_view binary) {
  constexpr std::string_view name = "/program.bc";
  uint32_t length = 0;
  const size_t found = binary.find(name);
  if (found == std::string_view::npos || binary.size() - found < name.size() + sizeof length) {
    return "";
  }
  binary.remove_prefix(found + name.size());
  std::memcpy(&length, binary.data(), sizeof length);
  binary.remove_prefix(sizeof length);
  const bool is_whole = binary.starts_with("BC\xC0\xDE") && length <= binary.size();
  return std::string(binary.substr(0, is_whole ? length : 0));
}

void require_working_compiler(const Target &target, const std::string &driver_version) {
  const std::pair release = release_of(driver_version);
  // Later releases can link by themselves.
  if (release <= std::pair(7, 1) && !has_linker()) {
    fail(Status::driver, "PoCL needs the linker ld to build kernels, and PATH has none; install "
                         "binutils");
  }
  if (release.first >= 7) {
    check_known_answers(target, driver_version);
  }
}

} // namespace ferry::opencl::pocl
