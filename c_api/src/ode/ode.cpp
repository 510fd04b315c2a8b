#include "ode/ode.hpp"

#include "core/real_arguments.hpp"
#include "handles.hpp"
#include "ode/ode_extents.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

ode::SharedArray copy_of(ValueType type, const void *values, int64_t count) {
  require_array(values, count, "values");
  return std::make_shared<ode::ParameterArray>(type, values, count);
}

std::array<double, 2> to_times(double start, double end) {
  require_finite(start, "start");
  require_finite(end, "end");
  return {start, end};
}

ode::SharedArray view_of(ferry_buffer values) {
  return std::make_shared<ode::ParameterArray>(find(values, "values"));
}

} // namespace

ferry_status ferry_ode_create(ferry_queue queue, ferry_type type, int64_t state_count,
                              int64_t input_count, const char *source, ferry_ode *ode) {
  return guarded(__func__, [&] {
    create(ode, "ode", [&] {
      return std::make_shared<ode::Ode>(find(queue, "queue"), to_value_type(type), state_count,
                                        input_count, not_null(source, "source"));
    });
  });
}

ferry_status ferry_ode_destroy(ferry_ode *ode) {
  return guarded(__func__, [&] { release(ode, "ode"); });
}

ferry_status ferry_ode_get_type(ferry_ode ode, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(ode, "ode")->config().type); });
}

ferry_status ferry_ode_set_member_count(ferry_ode ode, int64_t count) {
  return guarded(__func__, [&] { find(ode, "ode")->set_member_count(count); });
}

ferry_status ferry_ode_set_parameters(ferry_ode ode, const char *name, ferry_buffer values) {
  return guarded(
      __func__, [&] { find(ode, "ode")->set_parameters(not_null(name, "name"), view_of(values)); });
}

ferry_status ferry_ode_set_parameters_host(ferry_ode ode, const char *name, ferry_type type,
                                           const void *values, int64_t count) {
  return guarded(__func__, [&] {
    find(ode, "ode")
        ->set_parameters(not_null(name, "name"), copy_of(to_value_type(type), values, count));
  });
}

ferry_status ferry_ode_set_inputs(ferry_ode ode, ferry_buffer values) {
  return guarded(__func__, [&] { find(ode, "ode")->set_inputs(view_of(values)); });
}

ferry_status ferry_ode_set_inputs_host(ferry_ode ode, const void *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto found = find(ode, "ode");
    require_extents("values", [&] {
      const int64_t each = found->config().input_count;
      return Extents{{each, count == each ? 1 : found->config().member_count.value_or(1)},
                     "that is (input, member)"};
    });
    found->set_inputs(copy_of(found->config().type, values, count));
  });
}

ferry_status ferry_ode_set_integrator(ferry_ode ode, ferry_integrator integrator) {
  return guarded(__func__, [&] {
    using ferry::ode::StepMethod;
    find(ode, "ode")
        ->set_method(to_enum(integrator, StepMethod::rk4, StepMethod::dormand_prince, "integrator",
                             "ferry_integrator"));
  });
}

ferry_status ferry_ode_set_step(ferry_ode ode, double step) {
  return guarded(__func__, [&] { find(ode, "ode")->set_step(step); });
}

ferry_status ferry_ode_set_step_limit(ferry_ode ode, double limit) {
  return guarded(__func__, [&] { find(ode, "ode")->set_step_limit(limit); });
}

ferry_status ferry_ode_set_tolerances(ferry_ode ode, double relative, double absolute) {
  return guarded(__func__, [&] { find(ode, "ode")->set_tolerances(relative, absolute); });
}

ferry_status ferry_ode_set_max_steps(ferry_ode ode, int64_t count) {
  return guarded(__func__, [&] { find(ode, "ode")->set_max_steps(count); });
}

ferry_status ferry_ode_set_progress(ferry_ode ode, int64_t interval, ferry_progress progress,
                                    void *data) {
  return guarded(__func__, [&] { find(ode, "ode")->set_progress(interval, {progress, data}); });
}

ferry_status ferry_ode_set_bandwidth(ferry_ode ode, int64_t bandwidth) {
  return guarded(__func__, [&] { find(ode, "ode")->set_bandwidth(bandwidth); });
}

ferry_status ferry_ode_add_queue(ferry_ode ode, ferry_queue queue) {
  return guarded(__func__, [&] { find(ode, "ode")->add_queue(find(queue, "queue")); });
}

ferry_status ferry_ode_set_weights(ferry_ode ode, const double *weights, int64_t count) {
  return guarded(__func__,
                 [&] { find(ode, "ode")->set_weights(to_span(weights, count, "weights")); });
}

ferry_status ferry_ode_measure_weights(ferry_ode ode, double time, const void *states,
                                       int64_t count) {
  return guarded(__func__, [&] {
    const auto found = find(ode, "ode");
    require_extents("states", [&] { return state_extents(*found); });
    found->measure_weights(
        time, found->values_of(states, count, found->config().value_count(), "states", "count"));
  });
}

ferry_status ferry_ode_get_share(ferry_ode ode, int32_t share, int64_t *offset, int64_t *count,
                                 int64_t *bytes) {
  return guarded(__func__, [&] {
    std::tie(output(offset, "offset"), output(count, "count"), output(bytes, "bytes")) =
        find(ode, "ode")->share(share);
  });
}

ferry_status ferry_ode_run(ferry_ode ode, const double *times, int64_t time_count, ferry_buffer in,
                           ferry_buffer out) {
  return guarded(__func__, [&] {
    const auto found = find(ode, "ode");
    const auto from = find(in, "in");
    const auto to = find(out, "out");
    const auto when = to_span(times, time_count, "times");
    found->run(when, found->values_of(*from, found->config().value_count(), "in"),
               found->values_of(*to, found->output_count(when), "out"));
  });
}

ferry_status ferry_ode_run_host(ferry_ode ode, const double *times, int64_t time_count,
                                const void *in, int64_t in_count, void *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto found = find(ode, "ode");
    require_extents("in", [&] { return state_extents(*found); });
    require_extents("out", [&] { return output_extents(*found, time_count); });
    const auto when = to_span(times, time_count, "times");
    found->run(when,
               found->values_of(in, in_count, found->config().value_count(), "in", "in_count"),
               found->outputs_of(out, out_count, when, "out"));
  });
}

ferry_status ferry_ode_advance(ferry_ode ode, double start, double end, ferry_buffer states) {
  return guarded(__func__, [&] {
    const auto found = find(ode, "ode");
    const auto buffer = find(states, "states");
    const std::array times = to_times(start, end);
    const auto values = found->values_of(*buffer, found->output_count(times), "states");
    found->run(times, values, values);
  });
}

ferry_status ferry_ode_advance_host(ferry_ode ode, double start, double end, void *states,
                                    int64_t count) {
  return guarded(__func__, [&] {
    const auto found = find(ode, "ode");
    require_extents("states", [&] { return state_extents(*found); });
    const std::array times = to_times(start, end);
    const auto values =
        found->values_of(states, count, found->output_count(times), "states", "count");
    found->run(times, values, values);
  });
}

ferry_status ferry_ode_get_step_count(ferry_ode ode, int64_t *count) {
  return guarded(__func__, [&] { output(count, "count") = find(ode, "ode")->step_count(); });
}
