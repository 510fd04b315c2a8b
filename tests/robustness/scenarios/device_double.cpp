#include "device_double.h"

#include "injection.hpp"
#include "shared_memory.hpp"

#include <atomic>
#include <functional>
#include <malloc.h>
#include <utility>

namespace ferry::device {
namespace {

constexpr int64_t max_spoiled_bytes = 1 << 20;

std::atomic<int64_t> live_objects;
std::atomic<int64_t> live_bytes;
std::atomic<bool> allows_exports;
std::atomic<bool> refuses_imports;
std::atomic<bool> copies_as_gpu;

class Counted {
public:
  explicit Counted(int64_t bytes = 0) : bytes_(bytes) {
    ++live_objects;
    live_bytes += bytes_;
  }
  ~Counted() {
    --live_objects;
    live_bytes -= bytes_;
  }
  Counted(const Counted &) = delete;
  Counted &operator=(const Counted &) = delete;

private:
  int64_t bytes_;
};

template <class Base>
struct Wrapper : Base {
  explicit Wrapper(std::shared_ptr<Base> wrapped, int64_t bytes = 0)
      : real(std::move(wrapped)), counted(bytes) {}
  std::shared_ptr<Base> real;
  Counted counted;
};

template <class Base>
Base &real_of(const Base &wrapper) {
  return *static_cast<const Wrapper<Base> &>(wrapper).real;
}

struct DoubleMemory final : Wrapper<Memory> {
  using Wrapper::Wrapper;
  void *native() const override { return real->native(); }
  const void *address() const override { return real->address(); }
  std::unique_ptr<SharedMemory> shared;
};

struct DoublePinned final : Wrapper<PinnedMemory> {
  using Wrapper::Wrapper;
  std::byte *data() const override { return real->data(); }
};

struct DoubleEvent final : Wrapper<Event> {
  using Wrapper::Wrapper;
  void wait() const override {
    real->wait();
    take(waiting);
  }
  bool is_done() const override { return real->is_done(); }
  double seconds_since(const Event &start) const override {
    return real->seconds_since(real_of(start));
  }
};

struct DoubleKernel final : Wrapper<Kernel> {
  using Wrapper::Wrapper;
  int64_t max_group_size() const override { return real->max_group_size(); }
};

struct DoubleProgram final : Program {
  explicit DoubleProgram(std::unique_ptr<Program> wrapped) : real(std::move(wrapped)) {}
  std::unique_ptr<Kernel> create_kernel(const Signature &signature) override {
    take(build, std::hash<std::string>()(signature.name));
    return std::make_unique<DoubleKernel>(real->create_kernel(signature));
  }
  std::unique_ptr<Program> real;
};

struct DoubleEngine final : Wrapper<FftEngine> {
  using Wrapper::Wrapper;
  int64_t work_bytes() const override { return real->work_bytes(); }
  void run(Queue &queue, const Memory &in, const Memory &out, const Memory *work) override {
    take(launching);
    real->run(queue, real_of(in), real_of(out), work == nullptr ? nullptr : &real_of(*work));
  }
};

std::vector<Argument> real_arguments(std::span<const Argument> arguments) {
  std::vector<Argument> unwrapped(arguments.begin(), arguments.end());
  for (Argument &argument : unwrapped) {
    argument.memory = argument.memory == nullptr ? nullptr : &real_of(*argument.memory);
  }
  return unwrapped;
}

struct DoubleGraph final : Graph {
  DoubleGraph(std::shared_ptr<Queue> queue, std::span<const Command> recorded)
      : real(std::move(queue)), commands(recorded.begin(), recorded.end()) {
    take(allocation, commands.size());
  }
  void run(Queue & /*queue*/) override {
    take(launching, commands.size());
    for (const Command &command : commands) {
      if (const auto *launch = std::get_if<Launch>(&command)) {
        real->launch(real_of(*launch->kernel), launch->range, real_arguments(launch->arguments));
      } else if (const auto *copy = std::get_if<Copy>(&command)) {
        real->copy(real_of(*copy->from), real_of(*copy->to), copy->region);
      } else {
        const auto &fill = std::get<Fill>(command);
        real->fill(real_of(*fill.memory), fill.offset, fill.bytes, fill.word);
      }
    }
  }
  std::shared_ptr<Queue> real;
  std::vector<Command> commands;
  Counted counted;
};

struct DoubleQueue final : Wrapper<Queue> {
  DoubleQueue(std::shared_ptr<Queue> wrapped, bool with_graphs)
      : Wrapper(std::move(wrapped)), has_graphs(with_graphs) {}

  void write(const void *from, const Memory &to, const Region &region) override {
    take(copying, region.bytes());
    caught_up().write(from, real_of(to), region);
  }
  void read(const Memory &from, void *to, const Region &region) override {
    take(copying, region.bytes());
    caught_up();
    if (copies_as_gpu) {
      late_read = [this, memory = real_of(from).shared_from_this(), to, region] {
        real->read(*memory, to, region);
      };
    } else {
      real->read(real_of(from), to, region);
    }
  }
  void copy(const Memory &from, const Memory &to, const Region &region) override {
    take(copying, region.bytes());
    caught_up().copy(real_of(from), real_of(to), region);
  }
  void fill(const Memory &memory, int64_t offset, int64_t bytes, uint32_t word) override {
    take(copying, bytes);
    caught_up().fill(real_of(memory), offset, bytes, word);
  }
  void launch(Kernel &kernel, const Range &range, std::span<const Argument> arguments) override {
    take(launching, arguments.size());
    caught_up().launch(real_of(kernel), range, real_arguments(arguments));
  }
  std::unique_ptr<Event> record() override {
    take(allocation);
    return std::make_unique<DoubleEvent>(caught_up().record());
  }
  void wait_for(const Event &event) override { caught_up().wait_for(real_of(event)); }
  void finish() override {
    caught_up().finish();
    take(waiting);
  }
  std::unique_ptr<Graph> create_graph(std::span<const Command> commands) override {
    return has_graphs ? std::make_unique<DoubleGraph>(real, commands) : nullptr;
  }
  void *native() const override { return real->native(); }

  Queue &caught_up() {
    if (late_read) {
      std::exchange(late_read, nullptr)();
    }
    return *real;
  }

  bool has_graphs;
  std::function<void()> late_read;
};

class DoubleDevice final : public Device {
public:
  DoubleDevice(std::shared_ptr<Device> real, bool is_twin)
      : real_(std::move(real)), is_twin_(is_twin), properties_(real_->properties()) {
    properties_.shares_host_memory = properties_.shares_host_memory && !is_twin;
    gpu_properties_ = properties_;
    gpu_properties_.takes_cpu_paths = false;
  }

  const Properties &properties() const override {
    return copies_as_gpu ? gpu_properties_ : properties_;
  }
  int64_t free_bytes() override { return real_->free_bytes(); }
  std::unique_ptr<Queue> create_queue() override {
    take(allocation);
    return std::make_unique<DoubleQueue>(real_->create_queue(), is_twin_);
  }
  /// Only queues of Ferry's own context.
  WrappedQueue wrap_opencl_queue(void *native) override {
    WrappedQueue wrapped = real_->wrap_opencl_queue(native);
    if (wrapped.device != real_.get()) {
      return {};
    }
    return {this, std::make_unique<DoubleQueue>(std::move(wrapped.queue), is_twin_)};
  }

  std::unique_ptr<Memory> allocate(int64_t bytes) override {
    take(allocation, bytes);
    auto memory = allows_exports ? wrap_shared(std::make_unique<SharedMemory>(bytes))
                                 : std::make_unique<DoubleMemory>(real_->allocate(bytes), bytes);
    // Fresh memory is often zero, which would hide a fill or an upload that never happened.
    const auto queue = real_->create_queue();
    queue->fill(*memory->real, 0, std::min(bytes, max_spoiled_bytes) / 4 * 4, 0x7fa5a5a5);
    queue->finish();
    return memory;
  }
  std::unique_ptr<Memory> wrap_host(void *host, int64_t bytes) override {
    take(allocation, bytes);
    return std::make_unique<DoubleMemory>(real_->wrap_host(host, bytes));
  }
  std::unique_ptr<Memory> wrap_native(void *native, int64_t bytes, int64_t alignment) override {
    take(allocation, bytes);
    return std::make_unique<DoubleMemory>(real_->wrap_native(native, bytes, alignment));
  }
  std::unique_ptr<PinnedMemory> allocate_pinned(int64_t bytes) override {
    take(allocation, bytes);
    return std::make_unique<DoublePinned>(real_->allocate_pinned(bytes), bytes);
  }
  std::unique_ptr<PinnedMemory> pin(void *host, int64_t bytes) override {
    take(allocation, bytes);
    auto pinned = real_->pin(host, bytes);
    return pinned ? std::make_unique<DoublePinned>(std::move(pinned)) : nullptr;
  }
  std::optional<MemoryKey> export_memory(const Memory &memory) override {
    const auto &shared = static_cast<const DoubleMemory &>(memory).shared;
    if (!shared) {
      return std::nullopt;
    }
    take(allocation);
    return shared->key();
  }
  std::unique_ptr<Memory> import_memory(const MemoryKey &key) override {
    take(allocation);
    return refuses_imports ? nullptr : wrap_shared(std::make_unique<SharedMemory>(key));
  }

  std::vector<std::string_view> preludes() const override { return real_->preludes(); }
  std::string compiler_version() override { return real_->compiler_version(); }
  Binary compile(const std::string &source, const std::vector<std::string> &options) override {
    take(build, source.size());
    return real_->compile(source, options);
  }
  std::unique_ptr<Program> load(const Binary &binary) override {
    take(build, binary.kernels.size());
    return std::make_unique<DoubleProgram>(real_->load(binary));
  }
  std::unique_ptr<FftEngine> plan_fft(const FftProblem &problem) override {
    take(build, problem.in_bytes());
    auto engine = real_->plan_fft(problem);
    return engine ? std::make_unique<DoubleEngine>(std::move(engine)) : nullptr;
  }

private:
  std::unique_ptr<DoubleMemory> wrap_shared(std::unique_ptr<SharedMemory> shared) {
    auto memory = std::make_unique<DoubleMemory>(real_->wrap_host(shared->data(), shared->bytes()),
                                                 shared->bytes());
    memory->shared = std::move(shared);
    return memory;
  }

  std::shared_ptr<Device> real_;
  bool is_twin_;
  Properties properties_, gpu_properties_;
};

} // namespace

// The linker's --wrap puts the second in the place of discover().
Discovery discover_real(Backend backend) asm("__real_" DISCOVER_SYMBOL);
Discovery discover_doubles(Backend backend) asm("__wrap_" DISCOVER_SYMBOL);

Discovery discover_doubles(Backend backend) {
  Discovery found = discover_real(backend);
  for (Platform &platform : found.platforms) {
    for (auto &device : std::exchange(platform.devices, {})) {
      const std::shared_ptr<Device> real = std::move(device);
      platform.devices.push_back(std::make_unique<DoubleDevice>(real, false));
      platform.devices.push_back(std::make_unique<DoubleDevice>(real, true));
    }
  }
  return found;
}

} // namespace ferry::device

int64_t double_live_objects() {
  return ferry::device::live_objects;
}

int64_t double_live_bytes() {
  return ferry::device::live_bytes;
}

#ifdef __SANITIZE_ADDRESS__
extern "C" size_t __sanitizer_get_current_allocated_bytes();

int64_t double_heap_bytes() {
  return static_cast<int64_t>(__sanitizer_get_current_allocated_bytes());
}
#else
int64_t double_heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<int64_t>(heap.uordblks + heap.hblkhd);
}
#endif

void double_refuse_imports(int refused) {
  ferry::device::refuses_imports = refused != 0;
}

void double_allow_exports(int allowed) {
  ferry::device::allows_exports = allowed != 0;
}

void double_copy_as_gpu(int enabled) {
  ferry::device::copies_as_gpu = enabled != 0;
}
