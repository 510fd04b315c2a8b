#include "runtime/programs/program.hpp"

#include "core/error.hpp"
#include "core/files/cache_folder.hpp"
#include "core/files/files.hpp"
#include "core/log.hpp"
#include "runtime/devices/device_table.hpp"
#include "runtime/programs/binary_file.hpp"
#include "runtime/programs/kernel_cache.hpp"
#include "runtime/programs/source.hpp"

#include <algorithm>

namespace ferry {
namespace {

std::string target_of(const Device &device) {
  return concat(device.properties().name, " under ", backend_name(device.backend()));
}

/// What the compiler is given.
struct Input {
  std::string text;
  std::vector<std::string> flags;
  Program::User user;
};

std::string cache_key(const Device &device, const std::string &target, const std::string &compiler,
                      const Input &input) {
  std::string key =
      concat(target, '\0', device.properties().driver, '\0', compiler, '\0', input.text);
  for (const std::string &flag : input.flags) {
    key += '\0' + flag;
  }
  return digest(input.user == Program::User::caller ? key + "\ninspected" : key);
}

/// Unlike a device's own key, this leaves out the model's name.
std::string family_key(const Device &device, const device::Family &family, const Input &input) {
  return cache_key(device, family.name, family.compiler_version, input);
}

bool may_read_other_files(std::string_view source, const std::vector<std::string> &options) {
  constexpr std::string_view word = "include";
  for (size_t at = source.find(word); at != std::string_view::npos;
       at = source.find(word, at + 1)) {
    const std::string_view before = trim(source.substr(0, at));
    if (before.ends_with('#') || before.ends_with("*/") || before.ends_with("__has_")) {
      return true;
    }
  }
  return std::ranges::any_of(options, [&](const std::string &option) {
    return !option.starts_with("-I") && option.find(word) != std::string::npos;
  });
}

bool defines_macro(const std::string &option) {
  return option.starts_with("-D");
}

/// Turns the -D options into #define lines. These follow the prelude, so that a macro named T, say,
/// cannot break it, and a value with blanks reaches every compiler intact.
std::string definitions(const std::vector<std::string> &options) {
  std::string lines;
  for (const std::string &option : options) {
    if (defines_macro(option)) {
      require(option.find_first_of("\r\n") == std::string::npos && !option.ends_with('\\'),
              "options has ", option, "; a definition must be one line");
      const size_t equals = std::min(option.find('='), option.size());
      lines += concat("#define ", option.substr(2, equals - 2), ' ',
                      equals < option.size() ? option.substr(equals + 1) : "1", '\n');
    }
  }
  return lines.empty() ? "" : line_directive("options") + lines;
}

/// Null if the cache has no entry that the device accepts.
std::shared_ptr<Program> load_from_cache(Device &device, const std::string &key,
                                         const std::shared_ptr<const Program::Recipe> &recipe) {
  std::shared_ptr<Program> program;
  if (std::optional<device::Binary> cached = find_in_cache(key)) {
    ignoring_errors([&] {
      program = std::make_shared<Program>(device, std::move(*cached), recipe);
      log_at(LogLevel::info, "Loaded ", recipe->name, " from the cache, as ", key);
    });
  }
  return program;
}

/// Stores the program's code for each family of processors that the cache still lacks.
void warm_cache(Device &device, const Input &input, device::Binary binary, std::string_view name) {
  for (const device::Family &family : device.driver().families()) {
    const std::string key = family_key(device, family, input);
    const CompileTurn turn(key);
    if (!find_in_cache(key)) {
      binary.code = device.driver().compile_for(family, input.text, input.flags);
      store_in_cache(key, binary);
      log_at(LogLevel::info, "Compiled ", name, " for ", family.name, ", as ", key);
    }
  }
}

/// Null unless the cache was warmed with this program.
std::shared_ptr<Program> load_for_family(Device &device, const Input &input,
                                         const std::shared_ptr<const Program::Recipe> &recipe) {
  for (const device::Family &family : device.driver().families()) {
    // The device refuses the code of a family that it is not part of.
    if (auto program = load_from_cache(device, family_key(device, family, input), recipe)) {
      return program;
    }
  }
  return nullptr;
}

std::shared_ptr<Program> build(Device &device, const Input &input, bool is_cached,
                               const std::shared_ptr<const Program::Recipe> &recipe) {
  device::Device &driver = device.driver();
  // A caller may save a program, so its whole binary is needed even without the cache.
  if (input.user == Program::User::caller) {
    device::Binary binary = driver.compile(input.text, input.flags);
    driver.inspect(input.text, input.flags, binary.kernels);
    return std::make_shared<Program>(device, std::move(binary), recipe);
  }
  if (is_cached) {
    return std::make_shared<Program>(device, driver.compile_for_cache(input.text, input.flags),
                                     recipe);
  }
  return std::make_shared<Program>(device, driver.compile_and_load(input.text, input.flags),
                                   recipe);
}

} // namespace

std::shared_ptr<Program> Program::compile(Device &device, std::string_view source,
                                          std::string_view name,
                                          const std::vector<std::string> &options, User user) {
  source = without_byte_order_mark(source);
  Source prelude;
  for (const std::string_view file : device.driver().preludes()) {
    prelude.include(file);
  }
  Input input{
      concat(prelude.text(), definitions(options), line_directive(name), source, '\n'), {}, user};
  std::ranges::remove_copy_if(options, std::back_inserter(input.flags), defines_macro);
  const std::string key =
      cache_key(device, target_of(device), device.driver().compiler_version(), input);
  const auto recipe =
      std::make_shared<const Recipe>(Recipe{std::string(source), std::string(name), options});
  // The key does not cover included files, so a source that may include any is not cached.
  const bool cacheable = is_cache_on() && !may_read_other_files(source, options);
  const bool has_compiler = device.driver().has_compiler();
  const bool warms = is_warming_cache() && cacheable && has_compiler;

  std::shared_ptr<Program> program = cacheable ? load_from_cache(device, key, recipe) : nullptr;
  if (!program && cacheable && !has_compiler) {
    program = load_for_family(device, input, recipe);
  }
  std::optional<CompileTurn> turn;
  if (!program && cacheable) {
    turn.emplace(key);
    program = load_from_cache(device, key, recipe);
  }
  try {
    if (!program) {
      const double start = seconds_since_start();
      program = build(device, input, cacheable, recipe);
      log_at(LogLevel::info, "Compiled ", name, " in ", seconds_since_start() - start, " s, as ",
             key);
      if (cacheable) {
        // Here the cache only saves time, so a folder that cannot be written fails no call.
        ignoring_errors([&] { store_in_cache(key, program->binary_); });
      }
    }
    turn.reset();
    if (warms) {
      warm_cache(device, input, program->binary_, name);
    }
    return program;
  } catch (const Error &error) {
    if (error.status() != Status::build) {
      throw;
    }
    if (!device.driver().has_compiler()) {
      fail(Status::build, name, " cannot be built for ", device.label(), ": ", error.what());
    }
    fail(Status::build, name, " does not compile for ", device.label(), ":\n", error.what());
  }
}

std::shared_ptr<Program> Program::compile_file(Device &device, const std::string &path,
                                               std::vector<std::string> options) {
  const std::string source = read_file(path);
  if (source.find('\0') != std::string::npos) {
    fail(Status::file, '"', path, "\" is not ASCII or UTF-8 text");
  }
  if (may_read_other_files(source, options)) {
    options.push_back("-I" + std::filesystem::absolute(path).parent_path().string());
  }
  return compile(device, source, path, options, User::caller);
}

std::shared_ptr<Program> Program::load(Device &device, const std::string &path) {
  return std::make_shared<Program>(device, load_binary(path, target_of(device)));
}

Program::Program(Device &device, device::Binary binary, std::shared_ptr<const Recipe> recipe)
    : device_(device), binary_(std::move(binary)), recipe_(std::move(recipe)),
      driver_(device.driver().load(binary_)) {
  binary_.log = std::string(trim(binary_.log));
}

Program::Program(Device &device, device::LoadedProgram loaded, std::shared_ptr<const Recipe> recipe)
    : device_(device), binary_(std::move(loaded.binary)), recipe_(std::move(recipe)),
      driver_(std::move(loaded.program)) {}

void Program::save(const std::string &path) const {
  save_binary(path, binary_, target_of(device_));
}

const device::Signature &Program::signature(const std::string &name) const {
  std::string names;
  for (const device::Signature &signature : binary_.kernels) {
    if (signature.name == name) {
      return signature;
    }
    names += concat(names.empty() ? "" : ", ", signature.name);
  }
  fail(Status::argument, "name is \"", name,
       "\", but the program's kernels are: ", names.empty() ? "none" : names);
}

std::vector<std::string> split_options(std::string_view line) {
  std::vector<std::string> options(1);
  bool quoted = false;
  for (const char letter : line) {
    std::string &option = options.back();
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted || !std::isspace(letter, std::locale::classic())) {
      option += letter;
    } else if (!option.empty() && option != "-D" && option != "-I") {
      options.emplace_back();
    }
  }
  require(!quoted, "options has an unclosed quote: ", line);
  require(options.back() != "-D" && options.back() != "-I", "options ends in ", options.back(),
          " without a value");
  std::erase(options, "");
  return options;
}

} // namespace ferry
