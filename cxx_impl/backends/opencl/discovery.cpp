#include "backends/opencl/discovery.hpp"

#include "backends/opencl/memory.hpp"
#include "backends/opencl/opencl_fft.hpp"
#include "backends/opencl/pocl.hpp"
#include "backends/opencl/program.hpp"
#include "backends/opencl/queue.hpp"
#include "backends/opencl/registry.hpp"
#include "backends/opencl/typedefs.hpp"
#include "core/error.hpp"
#include "core/process/host_state.hpp"
#include "device/card.hpp"

#include <map>

namespace ferry::opencl {
namespace {

device::Kind kind_of(cl_device_type type) {
  if ((type & CL_DEVICE_TYPE_GPU) != 0) {
    return device::Kind::gpu;
  }
  return (type & CL_DEVICE_TYPE_CPU) != 0 ? device::Kind::cpu : device::Kind::accelerator;
}

bool is_pocl(const device::Platform &platform) {
  return platform.name == "Portable Computing Language";
}

constexpr const char *pocl_advice =
    "PoCL needs a cache folder that it can write, which POCL_CACHE_DIR names";

device::Properties describe(const cl::Device &id, const device::Platform &platform) {
  const device::Kind kind = kind_of(info<CL_DEVICE_TYPE>(id));
  const bool takes_cpu_paths = kind == device::Kind::cpu && environment("FERRY_GPU_PATHS") != "1";
  const auto size = [](auto value) { return static_cast<int64_t>(value); };
  const std::vector<size_t> group_shape = info<CL_DEVICE_MAX_WORK_ITEM_SIZES>(id);
  return {
      .name = std::string(trim(info<CL_DEVICE_NAME>(id))),
      .vendor = info<CL_DEVICE_VENDOR>(id),
      .driver = info<CL_DRIVER_VERSION>(id),
      .kind = kind,
      .compute_units = info<CL_DEVICE_MAX_COMPUTE_UNITS>(id),
      .clock_mhz = info<CL_DEVICE_MAX_CLOCK_FREQUENCY>(id),
      .max_group_size = size(info<CL_DEVICE_MAX_WORK_GROUP_SIZE>(id)),
      .max_group_shape = {size(group_shape.at(0)), size(group_shape.at(1)),
                          size(group_shape.at(2))},
      // AMD's drivers launch fewer than 2^32 work-items, and NVIDIA's counts them in a signed
      // 32-bit integer.
      .max_range_length = takes_cpu_paths ? INT64_MAX : int64_t{1} << 31,
      .local_bytes = size(info<CL_DEVICE_LOCAL_MEM_SIZE>(id)),
      .cache_bytes = size(info<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>(id)),
      .memory_bytes = size(info<CL_DEVICE_GLOBAL_MEM_SIZE>(id)),
      .max_buffer_bytes = size(info<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(id)),
      // Each chunk has more overhead in NVIDIA's OpenCL: with 2 MiB, a download takes 1.4 times as
      // long.
      .staging_bytes = int64_t{4} << 20,
      .has_double = info<CL_DEVICE_EXTENSIONS>(id).find("cl_khr_fp64") != std::string::npos,
      // OpenCL lets a driver work on a copy of the host's array; PoCL never does.
      .shares_host_memory = takes_cpu_paths && is_pocl(platform),
      .takes_cpu_paths = takes_cpu_paths,
  };
}

class Device final : public device::Device, public device::Card {
public:
  Device(const cl::Device &id, const device::Platform &platform)
      : properties_(describe(id, platform)),
        platform_version_(platform.version), target_{id, {}, properties_.kind == device::Kind::cpu},
        is_pocl_cpu_(is_pocl(platform) && target_.is_cpu) {
    if (is_pocl_cpu_) {
      pocl::avoid_faulty_passes(properties_.driver);
      target_.compiler_settings = pocl::compiler_settings(properties_.driver);
    }
  }
  Device(const Device &original, const cl::Context &context)
      : properties_(original.properties_), platform_version_(original.platform_version_),
        target_(original.target_), is_pocl_cpu_(original.is_pocl_cpu_) {
    target_.context = context;
  }

  const device::Properties &properties() const override { return properties_; }
  std::optional<device::CardId> card_id() const override {
    // These are CL_DEVICE_UUID_KHR and CL_DEVICE_PCI_BUS_INFO_KHR, which older headers lack.
    for (const cl_device_info query : {0x106AU, 0x410FU}) {
      device::CardId id{};
      if (clGetDeviceInfo(target_.device.get(), query, id.size(), id.data(), nullptr) ==
              CL_SUCCESS &&
          id != device::CardId{}) {
        return id;
      }
    }
    // CL_DEVICE_TOPOLOGY_AMD has 24 bytes, of which the last three are the place on the bus.
    std::array<std::byte, 24> topology{};
    if (clGetDeviceInfo(target_.device.get(), 0x4037, topology.size(), topology.data(), nullptr) ==
        CL_SUCCESS) {
      return device::CardId{topology[21], topology[22], topology[23]};
    }
    return std::nullopt;
  }
  int64_t free_bytes() override { return properties_.memory_bytes - bytes_in_use_; }
  std::unique_ptr<device::Queue> create_queue() override { return opencl::create_queue(target()); }
  WrappedQueue wrap_opencl_queue(void *native) override {
    const cl::CommandQueue queue(static_cast<cl_command_queue>(native), true);
    if (info<CL_QUEUE_DEVICE>(queue).get() != target_.device.get()) {
      return {};
    }
    std::unique_ptr<device::Queue> wrapped = wrap_queue(queue);
    return {&in_context(info<CL_QUEUE_CONTEXT>(queue)), std::move(wrapped)};
  }

  std::unique_ptr<device::Memory> allocate(int64_t bytes) override {
    const std::string action = concat("allocate ", bytes, " bytes");
    // Check the size here, since drivers allocate at the first use, which is too late to fail
    // cleanly.
    check(bytes <= free_bytes() ? CL_SUCCESS : CL_MEM_OBJECT_ALLOCATION_FAILURE, action);
    return std::make_unique<Memory>(create<cl::Buffer>(action, target().context, CL_MEM_READ_WRITE,
                                                       static_cast<size_t>(bytes), nullptr),
                                    bytes_in_use_, bytes);
  }
  std::unique_ptr<device::Memory> wrap_host(void *host, int64_t bytes) override {
    return std::make_unique<Memory>(
        create<cl::Buffer>(concat("use ", bytes, " bytes of host memory"), target().context,
                           CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, static_cast<size_t>(bytes),
                           host),
        host);
  }
  std::unique_ptr<device::Memory> wrap_native(void *native, int64_t bytes,
                                              int64_t /*alignment*/) override {
    return wrap_buffer(target(), native, bytes);
  }
  std::unique_ptr<device::PinnedMemory> allocate_pinned(int64_t bytes) override {
    const Target &started = target();
    return opencl::allocate_pinned(started, service_queue_, bytes);
  }
  std::unique_ptr<device::PinnedMemory> pin(void *host, int64_t bytes) override {
    return opencl::pin(target(), host, bytes);
  }

  std::vector<std::string_view> preludes() const override { return {"prelude/opencl.cl"}; }
  std::string compiler_version() override { return platform_version_ + target_.compiler_settings; }
  device::Binary compile(const std::string &source,
                         const std::vector<std::string> &options) override {
    return opencl::compile(target(), source, options);
  }
  device::Binary compile_for_cache(const std::string &source,
                                   const std::vector<std::string> &options) override {
    // PoCL applies some options at a launch, and bitcode does not hold them.
    if (is_pocl_cpu_ && options.empty() && pocl::links_bitcode(properties_.driver)) {
      if (std::optional<device::Binary> bitcode = compile_to_bitcode(target(), source)) {
        return std::move(*bitcode);
      }
    }
    return compile(source, options);
  }
  device::LoadedProgram compile_and_load(const std::string &source,
                                         const std::vector<std::string> &options) override {
    return opencl::compile_and_load(target(), source, options);
  }
  void inspect(const std::string &source, const std::vector<std::string> &options,
               std::vector<device::Signature> &kernels) override {
    resolve_typedefs(target(), source, options, kernels);
  }
  std::unique_ptr<device::Program> load(const device::Binary &binary) override {
    return load_program(target(), binary.code);
  }

  std::unique_ptr<device::FftEngine> plan_fft(const device::FftProblem &problem) override {
    return opencl::plan_fft(target(), problem);
  }

private:
  Device &in_context(const cl::Context &context) {
    const std::lock_guard lock(start_mutex_);
    if (context.get() == target_.context.get()) {
      return *this;
    }
    std::unique_ptr<Device> &device = by_context_[context.get()];
    if (!device) {
      device = std::make_unique<Device>(*this, context);
    }
    return *device;
  }

  const Target &target() {
    const std::lock_guard lock(start_mutex_);
    if (service_queue_.get() == nullptr) {
      const SignalScope signals;
      if (target_.context.get() == nullptr) {
        target_.context =
            create<cl::Context>("open the device", target_.device, nullptr, nullptr, nullptr);
      }
      if (is_pocl_cpu_) {
        pocl::require_working_compiler(target_, properties_.driver);
      }
      service_queue_ = create<cl::CommandQueue>("create a queue", target_.context, target_.device,
                                                cl_command_queue_properties{0});
    }
    return target_;
  }

  device::Properties properties_;
  std::string platform_version_;
  std::mutex start_mutex_;
  Target target_;
  bool is_pocl_cpu_;
  cl::CommandQueue service_queue_;
  std::map<cl_context, std::unique_ptr<Device>> by_context_;
  std::atomic<int64_t> bytes_in_use_ = 0;
};

device::Platform read_platform(const cl::Platform &id) {
  device::Platform platform{info<CL_PLATFORM_NAME>(id),
                            info<CL_PLATFORM_VENDOR>(id),
                            info<CL_PLATFORM_VERSION>(id),
                            {},
                            {}};
  // A driver that finds no hardware is listed without devices, and does not affect the others.
  std::vector<cl::Device> devices;
  if (id.getDevices(CL_DEVICE_TYPE_ALL, &devices) == CL_SUCCESS) {
    for (const cl::Device &device : devices) {
      platform.devices.push_back(std::make_unique<Device>(device, platform));
    }
  }
  if (platform.devices.empty()) {
    platform.problem = is_pocl(platform) ? pocl_advice : "its hardware may be absent or hidden";
  }
  return platform;
}

/// Khronos's loader, which CUDA ships, truncates the variable OCL_ICD_FILENAMES at its first colon.
/// This restores it, or child processes such as the ranks of an mpiexec would see only one driver.
cl_int list_drivers(std::vector<cl::Platform> &ids) {
  char *const files = std::getenv("OCL_ICD_FILENAMES");
  const std::string whole = files != nullptr ? files : "";
  const cl_int code = cl::Platform::get(&ids);
  if (files != nullptr && whole != files) {
    whole.copy(files, whole.size());
  }
  return code;
}

} // namespace

std::vector<device::Platform> find_platforms() {
  if (registers_pocl()) {
    pocl::require_address_space();
  }
  const SignalScope signals;
  std::vector<cl::Platform> ids;
  const cl_int code = list_drivers(ids);
  if (code == CL_PLATFORM_NOT_FOUND_KHR || (code == CL_SUCCESS && ids.empty())) {
    fail(Status::no_device, "no OpenCL driver is registered, or none can be loaded; install your "
                            "GPU vendor's, or PoCL for the CPU (package pocl-opencl-icd), and "
                            "check OCL_ICD_VENDORS and LD_LIBRARY_PATH");
  }
  check(code, "list its drivers");

  std::vector<device::Platform> platforms;
  bool has_device = false;
  for (const cl::Platform &id : ids) {
    platforms.push_back(read_platform(id));
    has_device = has_device || !platforms.back().devices.empty();
  }
  if (!has_device) {
    fail(Status::no_device, "the OpenCL drivers show no device; ", pocl_advice);
  }
  return platforms;
}

} // namespace ferry::opencl
