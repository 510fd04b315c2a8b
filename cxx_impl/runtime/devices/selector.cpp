#include "runtime/devices/selector.hpp"

#include "core/error.hpp"
#include "core/process/thread_counts.hpp"
#include "runtime/devices/device_table.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace ferry {
namespace {

struct Selector {
  std::optional<device::Backend> backend;
  std::vector<std::string> words;
  std::vector<size_t> numbers;
};

/// Empty if the text does not follow the grammar.
std::optional<Selector> parse(std::string_view text) {
  Selector selector;
  std::istringstream stream(text.empty() ? "" : to_lower(text) + ':');
  for (std::string field; std::getline(stream, field, ':');) {
    const std::string_view part = trim(field);
    if (part.empty()) {
      return std::nullopt;
    }
    const auto *backend = std::ranges::find(backends, part, backend_name);
    size_t number = SIZE_MAX;
    if (std::from_chars(part.begin(), part.end(), number).ptr == part.end()) {
      selector.numbers.push_back(number);
    } else if (!selector.numbers.empty() || part.starts_with('-')) {
      return std::nullopt;
    } else if (backend != backends.end() && !selector.backend) {
      selector.backend = *backend;
    } else {
      selector.words.emplace_back(part);
    }
  }
  const bool names_platform = selector.backend == device::Backend::opencl && selector.words.empty();
  if (selector.numbers.size() > (names_platform ? 2 : 1)) {
    return std::nullopt;
  }
  return selector;
}

bool matches(const Platform &platform, const Device &device, const std::string &word) {
  static const std::map<std::string, device::Kind> kinds{
      {"cpu", device::Kind::cpu},
      {"gpu", device::Kind::gpu},
      {"accelerator", device::Kind::accelerator}};
  const device::Properties &properties = device.properties();
  if (const auto kind = kinds.find(word); kind != kinds.end()) {
    return properties.kind == kind->second;
  }
  const std::string names = concat(properties.name, ':', properties.vendor, ':',
                                   platform.driver->name, ':', platform.driver->version);
  return to_lower(names).find(word) != std::string::npos;
}

/// Orders devices: the one with the greatest tuple is preferred.
auto preference(const Device *device) {
  const device::Properties &properties = device->properties();
  return std::tuple(properties.has_double, properties.kind == device::Kind::gpu,
                    properties.kind == device::Kind::accelerator, properties.compute_units);
}

Device *best_of(const std::vector<Device *> &devices) {
  return devices.empty() ? nullptr : std::ranges::max(devices, {}, preference);
}

Device *numbered(const std::vector<Device *> &devices, size_t number) {
  return number < devices.size() ? devices[number] : nullptr;
}

std::vector<Device *> matching_devices(device::Backend backend, const Selector &selector) {
  std::vector<Device *> devices;
  for (const Platform &platform : backend_table(backend).platforms) {
    std::ranges::copy_if(platform.devices, std::back_inserter(devices), [&](const Device *device) {
      return std::ranges::all_of(
          selector.words, [&](const auto &word) { return matches(platform, *device, word); });
    });
  }
  return devices;
}

/// Whether the host back end is the only CPU device that this selector may choose. An OpenCL driver
/// for the same cores is slower and rounds differently, so it is used only when asked for.
bool takes_host_as_cpu(const Selector &selector) {
  return !selector.backend && selector.numbers.empty() &&
         std::ranges::count(selector.words, "cpu") == std::ssize(selector.words);
}

/// Returns the host device instead of `best` if that is a CPU or lacks double precision, and the
/// selector allows it. The host back end is faster than an OpenCL driver for CPUs.
Device *or_host(Device *best, const Selector &selector) {
  if (selector.backend ||
      (best->properties().kind != device::Kind::cpu && best->properties().has_double)) {
    return best;
  }
  // Fail now if FERRY_THREADS is invalid. It would make the host back end unavailable, and so
  // silently select another device.
  requested_thread_count();
  Device *host = best_of(matching_devices(device::Backend::host, selector));
  return host != nullptr ? host : best;
}

/// Handles the selectors for which takes_host_as_cpu() is true. It starts only the drivers that
/// could offer a match.
Device &best_or_host(const Selector &selector, const std::string &origin) {
  std::string problems;
  for (const device::Backend backend : backends) {
    if (backend != device::Backend::host &&
        !(selector.words.empty() && device::may_have_accelerator(backend))) {
      continue;
    }
    Device *best = best_of(matching_devices(backend, selector));
    if (best != nullptr && backend == device::Backend::host) {
      return *best;
    }
    if (best != nullptr && best->properties().kind != device::Kind::cpu) {
      return *or_host(best, selector);
    }
    if (const std::string &problem = backend_table(backend).found.problem; !problem.empty()) {
      problems.insert(0, concat(". No ", backend_name(backend), " device: ", problem));
    }
  }
  fail(Status::no_device, "no device matches ", origin, problems,
       ". An OpenCL driver for the CPU is taken only by its name, such as opencl:cpu");
}

Device *find_device(const Selector &selector) {
  const std::vector<size_t> &numbers = selector.numbers;
  if (!numbers.empty() && selector.words.empty()) {
    if (!selector.backend) {
      return numbered(all_devices(), numbers[0]);
    }
    if (selector.backend == device::Backend::opencl) {
      const std::vector<Platform> &platforms = backend_table(*selector.backend).platforms;
      if (numbers[0] >= platforms.size()) {
        return nullptr;
      }
      const std::vector<Device *> &devices = platforms[numbers[0]].devices;
      return numbers.size() == 2 ? numbered(devices, numbers[1]) : best_of(devices);
    }
  }
  // A number counts within the first back end that matches, since the next lists the same cards.
  for (const device::Backend backend : backends) {
    if (selector.backend.value_or(backend) == backend) {
      const std::vector<Device *> devices = matching_devices(backend, selector);
      if (!devices.empty()) {
        return numbers.empty() ? or_host(best_of(devices), selector)
                               : numbered(devices, numbers[0]);
      }
    }
  }
  return nullptr;
}

std::string describe_present_devices() {
  std::string text;
  for (const Device *device : all_devices()) {
    text += concat(text.empty() ? "" : ", ", device->label());
  }
  text = "Present: " + (text.empty() ? "none" : text);
  for (const device::Backend backend : backends) {
    const device::Discovery &found = backend_table(backend).found;
    if (!found.problem.empty()) {
      text += concat(". No ", backend_name(backend), " device: ", found.problem);
    }
    for (const device::Platform &platform : found.platforms) {
      if (!platform.problem.empty()) {
        text += concat(". ", platform.name, " shows no device: ", platform.problem);
      }
    }
  }
  return text;
}

} // namespace

Device &select_device(std::string_view selector) {
  const bool from_environment = trim(selector).empty();
  const std::string text = from_environment ? environment("FERRY_DEVICE") : concat(trim(selector));
  const std::string origin =
      concat(from_environment && !text.empty() ? "FERRY_DEVICE" : "selector", " \"", text, '"');
  const std::optional<Selector> parsed = parse(text);
  if (!parsed) {
    fail(Status::argument, origin, " is malformed; write, for example, cuda:1, opencl:0:1, ",
         "opencl:nvidia, gpu, cpu or host. ", describe_present_devices());
  }
  if (takes_host_as_cpu(*parsed)) {
    return best_or_host(*parsed, origin);
  }
  Device *device = find_device(*parsed);
  if (device == nullptr) {
    fail(Status::no_device, "no device matches ", origin, ". ", describe_present_devices());
  }
  return *device;
}

std::vector<Device *> select_equal_devices(std::string_view selector) {
  Device &best = select_device(selector);
  const Selector parsed =
      parse(trim(selector).empty() ? environment("FERRY_DEVICE") : concat(trim(selector)))
          .value_or(Selector());
  const bool names_platform = parsed.backend == device::Backend::opencl && parsed.words.empty();
  if (parsed.numbers.size() > (names_platform ? 1 : 0)) {
    return {&best};
  }
  std::vector<Device *> devices = matching_devices(best.backend(), parsed);
  std::erase_if(devices, [&](const Device *other) {
    return other->position().platform != best.position().platform ||
           other->properties().kind != best.properties().kind ||
           other->properties().has_double != best.properties().has_double;
  });
  return devices;
}

} // namespace ferry
