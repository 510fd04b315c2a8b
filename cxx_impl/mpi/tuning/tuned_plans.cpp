#include "mpi/tuning/tuned_plans.hpp"

#include "mpi/tuning/collective_choice.hpp"

#include <cmath>
#include <limits>

namespace ferry::mpi {
namespace {

using tuning::Choice;

/// How far two process grids' results may differ, in rounding errors of a typical spectral value.
constexpr double fft_tolerance = 1000;

template <class Enum>
int64_t number(Enum value) {
  return static_cast<int64_t>(value);
}

std::string size_of(const Triple &shape, ValueType type, const Order &order) {
  return concat(tuning::size_class(to_shape(shape)), " of ", traits(type).kernel_name, " in order ",
                order[0], order[1], order[2]);
}

/// Names the axes along which every box spans the grid, such as "xy" for slabs.
std::string whole_axes(const Decomposition &decomposition) {
  std::string axes;
  for (size_t axis = 0; axis < 3; ++axis) {
    axes.append(decomposition.tiling().is_whole_along(axis) ? 1 : 0, "xyz"[axis]);
  }
  return axes.empty() ? "none" : axes;
}

/// Empty for the Fourier transform along all axes, and else the kinds' numbers.
std::string kinds_of(const fft::Geometry &whole) {
  return whole.is_plain() && whole.is_transformed(2)
             ? ""
             : concat(", kinds ", number(whole.kinds[0]), ' ', number(whole.kinds[1]), ' ',
                      number(whole.kinds[2]));
}

/// One-sided transfers are left out: some networks fail them midway, and leave ranks waiting.
tuning::Problem transport_problem(const Communicator &ranks, std::string operation,
                                  std::string size) {
  using enum TransportKind;
  const TransportOptions &options = ranks.options();
  tuning::Problem problem{std::move(operation),
                          std::move(size),
                          {{{"within_node", number(options.within_node)},
                            {"between_nodes", number(options.between_nodes)}}}};
  if (options.are_automatic && ranks.any(ranks.node().size() > 1)) {
    problem.vary("within_node",
                 {number(shared_window), number(point_to_point), number(all_to_all)});
  }
  if (options.are_automatic && ranks.node().size() < ranks.size()) {
    problem.vary("between_nodes", {number(all_to_all)});
  }
  return problem;
}

TransportScope use_transports(Communicator &ranks, const Choice &choice) {
  return {ranks, static_cast<TransportKind>(choice.at("within_node")),
          static_cast<TransportKind>(choice.at("between_nodes"))};
}

/// "layers" is the number of ranks along z for the pencils along x. With 0, the planner chooses it.
Choice grid_choice(FftMethod method, int64_t layers = 0) {
  return {{"method", number(method)}, {"layers", layers}};
}

tuning::Problem grid_problem(std::string size, int64_t ranks) {
  tuning::Problem problem{"mpi.fft.grid",
                          std::move(size),
                          {grid_choice(FftMethod::automatic), grid_choice(FftMethod::slabs)}};
  for (int64_t layers = 1; layers <= ranks; ++layers) {
    if (ranks % layers == 0) {
      problem.candidates.push_back(grid_choice(FftMethod::pencils, layers));
    }
  }
  return problem;
}

double tolerance_of(ValueType type, const Triple &shape) {
  const double rounding = traits(type).component == ValueType::float32
                              ? std::numeric_limits<float>::epsilon()
                              : std::numeric_limits<double>::epsilon();
  return fft_tolerance * rounding * std::sqrt(static_cast<double>(volume(shape)));
}

} // namespace

std::unique_ptr<BoxExchange> tuned_exchange(const Decomposition &source,
                                            const Decomposition &result, ValueType type,
                                            const Schedule &schedule) {
  Communicator &ranks = source.communicator();
  const auto make = [&] {
    return std::make_unique<BoxExchange>(source.shared_communicator(), type, schedule,
                                         source.layout(), result.layout());
  };
  if (!is_tuning(ranks) || !ranks.any(!schedule.sends.empty())) {
    return make();
  }
  const auto set_up = [&](tuning::Scratch &scratch) {
    const Buffer in = scratch.input(type, source.layout().count());
    const Buffer out = scratch.output(type, result.layout().count());
    return [&, in, out](const Choice &choice) {
      const TransportScope transports = use_transports(ranks, choice);
      const auto exchange = std::make_shared<BoxExchange>(
          source.shared_communicator(), type, schedule, source.layout(), result.layout());
      return [=] {
        exchange->start(in, out);
        exchange->wait();
      };
    };
  };
  const std::string size =
      concat(size_of(source.shape(), type, schedule.order), ", ",
             tuning::size_class({ranks.maximum(std::ssize(schedule.sends))}), " messages");
  const TransportScope transports = use_transports(
      ranks, choose_together(ranks, transport_problem(ranks, "mpi.redistribution", size), set_up));
  return make();
}

std::unique_ptr<FftPipeline> tuned_pipeline(const Decomposition &signal,
                                            const Decomposition &spectrum,
                                            const fft::Geometry &whole, const Order &order,
                                            FftMethod method) {
  Communicator &ranks = signal.communicator();
  const ValueType type = whole.type;
  const auto make = [&](const Choice &grid) {
    return std::make_unique<FftPipeline>(signal, spectrum, whole, order,
                                         static_cast<FftMethod>(grid.at("method")),
                                         grid.at("layers"));
  };
  Choice grid = grid_choice(method == FftMethod::tuned ? FftMethod::automatic : method);
  if (ranks.size() == 1 || !is_tuning(ranks)) {
    return make(grid);
  }
  const auto make_with = [&](const Choice &choice) {
    const TransportScope transports = use_transports(ranks, choice);
    return make(grid);
  };
  const auto forward_runs = [&](const auto &build, double tolerance) {
    return [&, tolerance](tuning::Scratch &scratch) {
      scratch.set_tolerance(tolerance);
      const Buffer in = scratch.input(type, signal.layout().count());
      const Buffer out = scratch.output(whole.spectrum_type(), spectrum.layout().count());
      return [&build, in, out](const Choice &choice) {
        return [=, pipeline = std::shared_ptr(build(choice))] { pipeline->run(false, in, out, 1); };
      };
    };
  };
  const std::string size =
      concat(size_of(signal.shape(), type, order), ", whole along ", whole_axes(signal), " and ",
             whole_axes(spectrum), kinds_of(whole));
  if (method == FftMethod::tuned) {
    grid = choose_together(ranks, grid_problem(size, ranks.size()),
                           forward_runs(make, tolerance_of(type, signal.shape())));
  }
  const tuning::Problem transports =
      transport_problem(ranks, "mpi.fft", concat(size, ", ", tuning::describe(grid)));
  return make_with(choose_together(ranks, transports, forward_runs(make_with, 0)));
}

} // namespace ferry::mpi
