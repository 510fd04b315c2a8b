// The interface that each back end (CUDA, OpenCL, host) implements. The runtime checks all
// arguments before they get here. Sizes are in bytes and are positive, and any thread may call any
// method.
#pragma once

#include "device/fft_engine.hpp"
#include "device/graph.hpp"
#include "device/program.hpp"
#include "device/region.hpp"

#include <optional>
#include <span>

namespace ferry::device {

/// The enumerators are in the order of the ferry_backend constants.
enum class Backend : int32_t { cuda = 1, opencl, host };

/// The enumerators are in the order of the ferry_device_kind constants.
enum class Kind : int32_t { cpu = 1, gpu, accelerator };

struct Properties {
  std::string name;
  std::string vendor;
  std::string driver;
  Kind kind = Kind::gpu;
  int64_t compute_units = 0;
  int64_t clock_mhz = 0;
  int64_t max_group_size = 0;
  std::array<int64_t, 3> max_group_shape{};
  /// The largest offset plus length along one axis of a range that the driver handles reliably.
  int64_t max_range_length = INT64_MAX;
  int64_t local_bytes = 0;
  int64_t cache_bytes = 0;
  int64_t memory_bytes = 0;
  int64_t max_buffer_bytes = 0;
  /// The size of each pinned chunk through which copies of pageable memory are staged. The default
  /// is small enough for a chunk to still be in the core's cache when the device reads it.
  int64_t staging_bytes = int64_t{2} << 20;
  bool has_double = false;
  bool shares_host_memory = false;
  /// Whether operations should use their barrier-free CPU kernels, and copies need no staging.
  bool takes_cpu_paths = false;
};

/// Device memory. Work that is queued on it completes even if it is destroyed first.
class Memory : public std::enable_shared_from_this<Memory> {
public:
  virtual ~Memory() = default;
  virtual void *native() const = 0;
  /// The start address, which is used to detect overlaps. Null if the driver hides it.
  virtual const void *address() const = 0;

  struct Origin {
    const void *allocation;
    int64_t offset;
  };
  /// The native allocation that this memory is part of, and its offset there. It is used to detect
  /// overlaps when there is no address.
  virtual Origin origin() const { return {native(), 0}; }
};

/// An interprocess (IPC) handle, with which another process of this machine can open device memory.
using MemoryKey = std::array<std::byte, 64>;

/// Host memory that stays pinned while this object lives.
class PinnedMemory {
public:
  virtual ~PinnedMemory() = default;
  virtual std::byte *data() const = 0;
};

class Event {
public:
  virtual ~Event() = default;
  virtual void wait() const = 0;
  virtual bool is_done() const = 0;
  /// Both events must be complete, and belong to the same device.
  virtual double seconds_since(const Event &start) const = 0;
};

/// An in-order queue. Any method but finish() may return before its work is done.
class Queue {
public:
  virtual ~Queue() = default;
  virtual void write(const void *from, const Memory &to, const Region &region) = 0;
  virtual void read(const Memory &from, void *to, const Region &region) = 0;
  virtual void copy(const Memory &from, const Memory &to, const Region &region) = 0;
  /// Fills memory with a 32-bit word. `offset` and `bytes` are multiples of 4.
  virtual void fill(const Memory &memory, int64_t offset, int64_t bytes, uint32_t word) = 0;
  virtual void launch(Kernel &kernel, const Range &range, std::span<const Argument> arguments) = 0;
  virtual std::unique_ptr<Event> record() = 0;
  virtual void wait_for(const Event &event) = 0;
  virtual void finish() = 0;
  /// Returns null if the driver has no graphs, or cannot put these commands into one.
  virtual std::unique_ptr<Graph> create_graph(std::span<const Command>) { return nullptr; }
  virtual void *native() const = 0;
};

/// Processors of several models that can run the same code.
struct Family {
  std::string name;
  /// As Device::compiler_version(), but the same for every member.
  std::string compiler_version;
};

/// Creating this object is cheap: the driver's context is created at the first use.
class Device {
public:
  virtual ~Device() = default;
  virtual const Properties &properties() const = 0;
  virtual int64_t free_bytes() = 0;
  virtual std::unique_ptr<Queue> create_queue() = 0;

  struct WrappedQueue {
    /// This device, or an object for the same hardware in the queue's context. That object lives as
    /// long as this one.
    Device *device = nullptr;
    std::unique_ptr<Queue> queue;
  };
  /// Empty unless `native` is a cl_command_queue of this device.
  virtual WrappedQueue wrap_opencl_queue(void * /*native*/) { return {}; }

  virtual std::unique_ptr<Memory> allocate(int64_t bytes) = 0;
  /// Uses the caller's array as device memory. Call it only if shares_host_memory is set.
  virtual std::unique_ptr<Memory> wrap_host(void *host, int64_t bytes) = 0;
  virtual std::unique_ptr<Memory> wrap_native(void *native, int64_t bytes, int64_t alignment) = 0;
  virtual std::unique_ptr<PinnedMemory> allocate_pinned(int64_t bytes) = 0;
  /// Null if the driver cannot pin the caller's memory.
  virtual std::unique_ptr<PinnedMemory> pin(void *host, int64_t bytes) = 0;

  /// Returns an IPC handle, or nothing if other processes cannot open this memory. The memory must
  /// stay alive until they have closed it.
  virtual std::optional<MemoryKey> export_memory(const Memory & /*memory*/) { return std::nullopt; }
  /// Opens memory that another process has exported. Returns null if the back end has no IPC.
  virtual std::unique_ptr<Memory> import_memory(const MemoryKey & /*key*/) { return nullptr; }

  /// While the result lives, other libraries can use this device's memory from this thread.
  virtual std::shared_ptr<void> make_current() { return nullptr; }

  /// The files of kernels/ that are put before the source of every program.
  virtual std::vector<std::string_view> preludes() const = 0;
  /// A text for the cache's key. It must differ whenever the same source could compile differently.
  virtual std::string compiler_version() = 0;
  /// `options` are OpenCL's build options, one in each string. Errors in the source fail with
  /// Status::build, and the compiler's log is the message.
  virtual Binary compile(const std::string &source, const std::vector<std::string> &options) = 0;
  /// The same for a program that only the kernel cache will store. Its code may be an intermediate
  /// form, from which the driver compiles each kernel at its first launch.
  virtual Binary compile_for_cache(const std::string &source,
                                   const std::vector<std::string> &options) {
    return compile(source, options);
  }
  /// Completes the signatures from compile() with the facts that need a second compilation.
  virtual void inspect(const std::string & /*source*/, const std::vector<std::string> & /*options*/,
                       std::vector<Signature> & /*kernels*/) {}
  virtual std::unique_ptr<Program> load(const Binary &binary) = 0;
  /// Compiles and loads a program that will not be stored, so that its code is not needed.
  virtual LoadedProgram compile_and_load(const std::string &source,
                                         const std::vector<std::string> &options) {
    Binary binary = compile(source, options);
    std::unique_ptr<Program> program = load(binary);
    return {std::move(binary), std::move(program)};
  }

  /// False if the device can run only what the kernel cache holds. compile() then says so.
  virtual bool has_compiler() const { return true; }
  /// The families for which a cache is warmed, the fastest first. A device whose driver brings its
  /// own compiler has none.
  virtual std::vector<Family> families() const { return {}; }
  /// The code of a Binary that every member of one of families() can load.
  virtual std::string compile_for(const Family & /*family*/, const std::string & /*source*/,
                                  const std::vector<std::string> & /*options*/) {
    return {};
  }

  /// Null if the device's library cannot do that problem.
  virtual std::unique_ptr<FftEngine> plan_fft(const FftProblem &problem) = 0;
};

struct Platform {
  std::string name;
  std::string vendor;
  std::string version;
  std::vector<std::unique_ptr<Device>> devices;
  /// The likely reason why the platform has no device. Empty if it has one.
  std::string problem;
};

/// The platforms that a back end found. If there is no device, `problem` says why and what to do.
struct Discovery {
  std::vector<Platform> platforms;
  std::string problem;
};

/// Starts a back end; defined in backends/. A missing driver is reported in `problem`, not thrown.
Discovery discover(Backend backend);

/// False if the back end is known to offer nothing but CPUs. It does not start any driver.
bool may_have_accelerator(Backend backend);

} // namespace ferry::device
