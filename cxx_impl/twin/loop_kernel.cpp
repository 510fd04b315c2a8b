#include "twin/loop_kernel.hpp"

#include "runtime/programs/kernel.hpp"
#include "runtime/programs/parameters.hpp"
#include "twin/checks.hpp"

#include <algorithm>
#include <bit>

namespace ferry::twin {
namespace {

/// The three trip counts, three more numbers and the record of faults.
constexpr size_t loop_parameters = 7;
constexpr int64_t gpu_group_size = 256;
constexpr int64_t gpu_group_width = 128;
constexpr int64_t most_reduction_groups = 1024;
/// CUDA's limit along the second and third axes.
constexpr int64_t most_groups_along_axis = 65535;

int64_t total_of(const Trips &trips) {
  return trips[0] * trips[1] * trips[2];
}

/// A CPU's work-item takes consecutive iterations: enough to vectorise, unless the loop is so short
/// that the threads would then lack work.
int64_t cpu_share(const Trips &trips) {
  const int64_t total = total_of(trips);
  return divide_up(total,
                   std::clamp(total / 256, std::min<int64_t>(total, 32), most_reduction_groups));
}

int64_t power_of_two_covering(int64_t count, int64_t limit) {
  return static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(std::min(count, limit))));
}

} // namespace

std::shared_ptr<const Program> compile_loops(Device &device, std::string_view source,
                                             std::span<const int64_t> constants,
                                             bool has_small_arrays) {
  std::vector<std::string> options{"-cl-fp32-correctly-rounded-divide-sqrt"};
  for (size_t index = 0; index < constants.size(); ++index) {
    options.push_back(concat("-DFERRY_CONSTANT_", index + 1, "=(", constants[index], ')'));
  }
  if (device.properties().takes_cpu_paths) {
    options.emplace_back("-DFERRY_FOR_CPU");
  }
  if (has_small_arrays) {
    options.emplace_back("-DFERRY_SMALL_ARRAYS");
  }
  if (checks().bounds) {
    options.emplace_back("-DFERRY_CHECK_BOUNDS");
  }
  if (checks().results) {
    // Plain arithmetic then gives the original's bits, however much it cancels.
    options.insert(options.end(), {"-DFERRY_CHECK_RESULTS", "-ffp-contract=off"});
  }
  return Program::compile(device, source, "source", options);
}

LoopKernel::LoopKernel(std::shared_ptr<const Program> program, const std::string &name)
    : program_(std::move(program)), signature_(program_->signature(name)),
      driver_(program_->create_kernel(signature_)) {
  read_description(name);
  for (const device::Parameter &parameter : signature_.parameters) {
    std::optional<ValueType> &type = types_.emplace_back();
    for (const ValueType each :
         {ValueType::int32, ValueType::int64, ValueType::float32, ValueType::float64}) {
      type = accepts_value(parameter, each) ? each : type;
    }
  }
  require(types_.size() >= loop_parameters, "in source, the kernel ", name,
          " lacks FERRY_LOOP_PARAMETERS");
}

/// Reads the lines "// Loop NAME over I, J at FILE:LINE" and "// Loop NAME can fail.".
void LoopKernel::read_description(const std::string &name) {
  const std::string &text = source();
  const std::string mark = "// Loop " + name + " over ";
  const size_t start = text.find(mark);
  const size_t at = text.find(" at ", start);
  require(at != std::string::npos, "source has no line that starts with \"", mark, '"');
  std::istringstream names(text.substr(start + mark.size(), at - start - mark.size()));
  for (std::string index; std::getline(names, index, ',');) {
    indices_.emplace_back(trim(index));
  }
  place_ = text.substr(at + 4, text.find('\n', at) - at - 4);
  can_fail_ = checks().bounds || text.find("// Loop " + name + " can fail.") != std::string::npos;
}

void LoopKernel::add_scalars(std::vector<device::Argument> &arguments,
                             std::span<const int64_t> integers,
                             std::span<const double> reals) const {
  const size_t count = types_.size() - loop_parameters;
  bool fits = arguments.size() + integers.size() + reals.size() == count;
  for (size_t index = 0; fits && index < arguments.size(); ++index) {
    fits = (arguments[index].memory == nullptr) == types_[index].has_value();
  }
  while (fits && arguments.size() < count) {
    const std::optional<ValueType> type = types_[arguments.size()];
    const bool is_real = type == ValueType::float32 || type == ValueType::float64;
    fits = type && !(is_real ? reals.empty() : integers.empty());
    if (fits && is_real) {
      arguments.push_back(Kernel::pack_real(*type, reals[0]));
      reals = reals.subspan(1);
    } else if (fits) {
      arguments.push_back(type == ValueType::int64
                              ? Kernel::pack(integers[0])
                              : Kernel::pack(static_cast<int32_t>(integers[0])));
      integers = integers.subspan(1);
    }
  }
  require(fits,
          "the arrays, reductions, integers (integers_count) and reals (reals_count) do not "
          "match the parameters of the kernel ",
          signature_.name);
}

device::Range LoopKernel::whole_range(const Trips &trips, bool reduces) const {
  const device::Properties &device = program_->device().properties();
  if (device.takes_cpu_paths) {
    return {.shape = {divide_up(total_of(trips), cpu_share(trips)), 1, 1}};
  }
  device::Range range{.ndim = 3};
  auto room = static_cast<int64_t>(
      std::bit_floor(static_cast<uint64_t>(std::min(gpu_group_size, driver_->max_group_size()))));
  int64_t groups_left = most_reduction_groups;
  for (size_t axis = 0; axis < 3; ++axis) {
    const bool has_rows = axis == 0 && trips[1] * trips[2] > 1;
    const int64_t limit = std::min(has_rows ? gpu_group_width : room, device.max_group_shape[axis]);
    range.group[axis] = power_of_two_covering(trips[axis], std::min(limit, room));
    room /= range.group[axis];
    int64_t groups = divide_up(trips[axis], range.group[axis]);
    if (reduces) {
      groups = std::min(groups, groups_left);
      groups_left /= groups;
    }
    range.shape[axis] = groups * range.group[axis];
  }
  return range;
}

int64_t LoopKernel::reduction_groups(const Trips &trips) const {
  const device::Range range = whole_range(trips, true);
  return total_of(range.shape) / total_of(range.group);
}

void LoopKernel::launch(Queue &queue, const Trips &trips, bool reduces,
                        std::vector<device::Argument> &arguments,
                        const device::Memory &faults) const {
  for (const int64_t trip : trips) {
    arguments.push_back(Kernel::pack(trip));
  }
  const size_t starts = arguments.size();
  arguments.insert(arguments.end(), 3, Kernel::pack(cpu_share(trips)));
  arguments.push_back({.memory = &faults});
  device::Range range = whole_range(trips, reduces);
  const device::Properties &device = queue.device().properties();
  if (device.takes_cpu_paths) {
    queue.driver().launch(*driver_, range, arguments);
    return;
  }
  // A range that is too long for the driver is launched in parts.
  const Trips whole = range.shape;
  const Trips part{int64_t{1} << 30, most_groups_along_axis * range.group[1],
                   most_groups_along_axis * range.group[2]};
  Trips start{};
  for (start[2] = 0; start[2] < whole[2]; start[2] += part[2]) {
    for (start[1] = 0; start[1] < whole[1]; start[1] += part[1]) {
      for (start[0] = 0; start[0] < whole[0]; start[0] += part[0]) {
        for (size_t axis = 0; axis < 3; ++axis) {
          range.shape[axis] = std::min(part[axis], whole[axis] - start[axis]);
          arguments[starts + axis] = Kernel::pack(start[axis]);
        }
        queue.driver().launch(*driver_, range, arguments);
      }
    }
  }
}

} // namespace ferry::twin
