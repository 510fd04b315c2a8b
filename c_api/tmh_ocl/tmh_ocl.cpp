// The entry points of tmh_ocl.h, apart from those for errors, which are in failures.cpp.
#include "core/files/files.hpp"
#include "ferry.h"
#include "runtime/programs/source.hpp"
#include "tables.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

using namespace ferry;
using namespace ferry::tmh;

namespace {

struct Choice {
  int platform = 0;
  int device = 0;
};

/// The exact selector, such as "opencl:0:1", of the device that `selector` picks; "" if it picks
/// none.
std::string resolve(const std::string &selector) {
  int32_t device = 0;
  const char *text = "";
  if (ferry_device_select(selector.c_str(), &device) == FERRY_SUCCESS) {
    ferry_device_get_text(device, FERRY_DEVICE_SELECTOR, &text);
  }
  return text;
}

Choice choose_by_environment(const std::string &setting) {
  std::string selector = resolve("");
  require(!selector.empty(), ferry_last_error());
  // A word such as "gpu" matches a CUDA device first, so try it again under OpenCL. A bare number
  // is an index into Ferry's table of devices, and is not retried.
  const bool is_number = setting.find_first_not_of("0123456789") == setting.npos;
  if (!selector.starts_with("opencl") && !is_number && !to_lower(setting).starts_with("cuda")) {
    selector = resolve("opencl:" + setting);
  }
  require(selector.starts_with("opencl"), "FERRY_DEVICE is \"", setting,
          "\", which is no OpenCL device; ferry-info lists them");
  return {std::stoi(selector.substr(selector.find(':') + 1)),
          std::stoi(selector.substr(selector.rfind(':') + 1))};
}

int first_of_type(int platform, int type) {
  type_name(type);
  const auto devices = devices_of(platform_at(platform));
  const auto found =
      std::ranges::find_if(devices, [&](const auto &device) { return has_type(device, type); });
  return found == devices.end() ? -1 : static_cast<int>(found - devices.begin());
}

Choice choose(int type) {
  if (const std::string setting = environment("FERRY_DEVICE"); !setting.empty()) {
    return choose_by_environment(setting);
  }
  for (int platform = 0; platform < std::ssize(platforms()); ++platform) {
    if (const int device = first_of_type(platform, type); device >= 0) {
      return {platform, device};
    }
  }
  fail(Status::no_device, "no OpenCL platform has a ", type_name(type),
       "; ferry-info lists the devices, and FERRY_DEVICE selects one of another type");
}

std::string build_log(cl_program program, cl_device_id device) {
  size_t bytes = 0;
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &bytes);
  std::string log(bytes, '\0');
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, bytes, log.data(), nullptr);
  return std::string(trim(log.c_str()));
}

/// Only PoCL needs anything before the client's source.
std::string source_for(int platform, const char *file) {
  std::string text(without_byte_order_mark(read_file(file)));
  if (platform_name(platform) != "Portable Computing Language") {
    return text;
  }
  return Source().include("prelude/pocl.cl").append(file, text).text();
}

/// Builds a kernel into a slot. A failure leaves the slot unchanged.
void build(Choice at, int slot, const char *name, const char *file, const Monitor &monitor) {
  tmt_ocl_device_struct &device = device_at(at.platform, at.device);
  require_slot(slot);
  require(name != nullptr && file != nullptr, name == nullptr ? "name" : "file", " is null");
  const std::string source = source_for(at.platform, file);
  const char *text = source.c_str();

  const SignalScope signals;
  cl_int code = CL_SUCCESS;
  cl_program created =
      clCreateProgramWithSource(context_at(at.platform, at.device), 1, &text, nullptr, &code);
  check(code, concat("take the source of ", file));
  std::unique_ptr<_cl_program, cl_int (*)(cl_program)> program(created, clReleaseProgram);
  code = clBuildProgram(created, 1, &device.id, nullptr, nullptr, nullptr);
  const std::string log = build_log(created, device.id);
  if (code != CL_SUCCESS) {
    fail(Status::build, file, " does not compile (error ", code, "):\n", log);
  }
  cl_kernel kernel = clCreateKernel(created, name, &code);
  check(code, concat("find ", name, " in ", file));

  empty_slot(device, slot);
  device.program[slot] = program.release();
  device.kernel[slot] = kernel;
  device.number_of_kernels = std::max(device.number_of_kernels, slot + 1);
  monitor.say(Monitor::everything, "Built ", name, " of ", file, " into slot ", slot,
              log.empty() ? "" : "\n", log);
}

/// The kernels in the two files take different arguments. Only the client knows which it passes,
/// and `assembles` says so.
void build_integration_kernels(Choice at, const std::filesystem::path &folder, bool assembles,
                               const Monitor &monitor) {
  const std::filesystem::path plain = folder / "tmr_ocl_num_int_el.cl";
  const std::filesystem::path both = folder / "tmr_ocl_num_int_el_and_assembling.cl";
  if (!exists(plain) && !exists(both)) {
    monitor.say(Monitor::counts, "There is no ", plain, " or ", both, "; the slots stay empty");
    return;
  }
  require(!assembles || exists(both), "a client compiled with GPU_ASSEMBLING needs ", both,
          ", but there is only ", plain);
  const std::filesystem::path &file = assembles || !exists(plain) ? both : plain;
  build(at, TMC_OCL_KERNEL_NUM_INT_INDEX, "tmr_ocl_num_int_el", file.c_str(), monitor);
  if (file == both) {
    build(at, TMC_OCL_KERNEL_CRS_FINALIZE, "tmr_ocl_prepare_final_crs", file.c_str(), monitor);
  }
}

int initialise(const char *work_dir, int control, bool assembles, const Monitor &report) {
  return guarded("tmr_ocl_init", 0, [&] {
    type_name(control);
    require(work_dir != nullptr, "work_dir is null");
    release_tables();
    create_contexts(TMC_OCL_ALL_PLATFORMS, report);
    const Choice choice = choose(control);
    create_queues(choice.platform, TMC_OCL_ALL_DEVICES, report);
    const int type = device_at(choice.platform, choice.device).tmc_type;
    tmv_ocl_struct.current_platform_index = choice.platform;
    tmv_ocl_struct.current_device = choice.device;
    tmv_ocl_struct.current_device_type = type;
    report.say(Monitor::counts, "Selected platform ", choice.platform, ", device ", choice.device,
               " (", type_name(type), ')');
    build_integration_kernels(choice, work_dir, assembles, report);
    return 1;
  });
}

} // namespace

int tmr_ocl_init(char *work_dir, FILE * /*in*/, FILE *out, int control, int monitor) {
  return initialise(work_dir, control, false, {out, monitor});
}

int tmr_ocl_init_assembling(char *work_dir, FILE * /*in*/, FILE *out, int control, int monitor) {
  return initialise(work_dir, control, true, {out, monitor});
}

int tmr_ocl_create_contexts(FILE *out, int platform, int monitor) {
  return guarded(__func__, 0, [&] {
    create_contexts(platform, {out, monitor});
    return tmv_ocl_struct.number_of_platforms;
  });
}

int tmr_ocl_create_command_queues(FILE *out, int platform, int type, int monitor) {
  return guarded(__func__, 0, [&] {
    create_queues(platform, type, {out, monitor});
    return 1;
  });
}

int tmr_ocl_create_kernel(FILE *out, int platform, int device, int slot, char *name,
                          const char *file, int monitor) {
  return guarded(__func__, 0, [&] {
    build({platform, device}, slot, name, file, {out, monitor});
    return 1;
  });
}

char *tmr_ocl_readSource(FILE * /*out*/, const char *path) {
  return guarded<char *>(__func__, nullptr, [&] {
    require(path != nullptr, "path is null");
    const std::string source = read_file(path);
    void *copy = std::malloc(source.size() + 1);
    require(copy != nullptr, "out of host memory");
    return static_cast<char *>(std::memcpy(copy, source.c_str(), source.size() + 1));
  });
}

int tmr_ocl_get_current_platform_index(void) {
  return tmv_ocl_struct.current_platform_index;
}

int tmr_ocl_get_current_device_type(void) {
  return tmv_ocl_struct.current_device_type;
}

int tmr_ocl_get_current_device(void) {
  return tmv_ocl_struct.current_device;
}

int tmr_ocl_select_device(FILE * /*out*/, int platform, int type) {
  return guarded(__func__, -1, [&] { return first_of_type(platform, type); });
}

int tmr_ocl_device_type(int platform, int device) {
  return guarded(__func__, -1, [&] { return device_at(platform, device).tmc_type; });
}

cl_device_id tmr_ocl_select_device_id(int platform, int device) {
  return guarded<cl_device_id>(__func__, nullptr, [&] { return device_at(platform, device).id; });
}

cl_context tmr_ocl_select_context(int platform, int device) {
  return guarded<cl_context>(__func__, nullptr, [&] { return context_at(platform, device); });
}

cl_command_queue tmr_ocl_select_command_queue(int platform, int device) {
  return guarded<cl_command_queue>(__func__, nullptr, [&] {
    cl_command_queue queue = device_at(platform, device).command_queue;
    require(queue != nullptr, "device ", device, " of platform ", platform,
            " has no queue; call tmr_ocl_create_command_queues for it");
    return queue;
  });
}

cl_kernel tmr_ocl_select_kernel(int platform, int device, int slot) {
  return guarded<cl_kernel>(__func__, nullptr, [&] {
    require_slot(slot);
    return device_at(platform, device).kernel[slot];
  });
}

void tmr_ocl_cleanup(void) {
  const FloatingPointScope floating_point;
  release_tables();
}

int tmr_ocl_check_vendor(void) {
  return guarded(__func__, 0, [] {
    const char *text = "";
    ferry_platform_get_text(ferry_platform_of(tmv_ocl_struct.current_platform_index),
                            FERRY_PLATFORM_VENDOR, &text);
    const std::string vendor = to_lower(text);
    const auto names = [&](const char *word) { return vendor.find(word) != vendor.npos; };
    if (names("advanced micro devices") || names("amd")) {
      return 3;
    }
    return names("nvidia") ? 1 : names("intel") ? 2 : 0;
  });
}
