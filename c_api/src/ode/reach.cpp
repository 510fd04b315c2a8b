#include "ode/reach/reach.hpp"

#include "handles.hpp"
#include "ode/ode_extents.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

ode::JacobianEntries to_entries(int32_t base, ferry_type type, const void *rows,
                                const void *columns, const double *lower, const double *upper,
                                int64_t count) {
  return {base,
          {to_value_type(type), rows, count, "rows"},
          {to_value_type(type), columns, count, "columns"},
          to_span(lower, count, "lower").data(),
          to_span(upper, count, "upper").data()};
}

} // namespace

ferry_status ferry_reach_create(ferry_ode ode, ferry_reach_method method, ferry_reach *reach) {
  return guarded(__func__, [&] {
    create(reach, "reach", [&] {
      return std::make_shared<ode::Reach>(
          find(ode, "ode"), to_enum(method, ode::ReachMethod::growth_bound,
                                    ode::ReachMethod::monte_carlo, "method", "ferry_reach_method"));
    });
  });
}

ferry_status ferry_reach_destroy(ferry_reach *reach) {
  return guarded(__func__, [&] { release(reach, "reach"); });
}

ferry_status ferry_reach_get_type(ferry_reach reach, ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(reach, "reach")->system().config().type);
  });
}

ferry_status ferry_reach_set_input_box(ferry_reach reach, const double *lower, const double *upper,
                                       int64_t count) {
  return guarded(__func__, [&] {
    find(reach, "reach")
        ->set_input_box(to_span(lower, count, "lower"), to_span(upper, count, "upper"));
  });
}

ferry_status ferry_reach_set_state_jacobian(ferry_reach reach, int32_t base, ferry_type type,
                                            const void *rows, const void *columns,
                                            const double *lower, const double *upper,
                                            int64_t count) {
  return guarded(__func__, [&] {
    find(reach, "reach")
        ->set_state_jacobian(to_entries(base, type, rows, columns, lower, upper, count));
  });
}

ferry_status ferry_reach_set_input_jacobian(ferry_reach reach, int32_t base, ferry_type type,
                                            const void *rows, const void *columns,
                                            const double *lower, const double *upper,
                                            int64_t count) {
  return guarded(__func__, [&] {
    find(reach, "reach")
        ->set_input_jacobian(to_entries(base, type, rows, columns, lower, upper, count));
  });
}

ferry_status ferry_reach_set_jacobian_source(ferry_reach reach, const char *source) {
  return guarded(__func__,
                 [&] { find(reach, "reach")->set_jacobian_source(not_null(source, "source")); });
}

ferry_status ferry_reach_set_decomposition(ferry_reach reach, const char *source) {
  return guarded(__func__,
                 [&] { find(reach, "reach")->set_decomposition(not_null(source, "source")); });
}

ferry_status ferry_reach_set_confidence(ferry_reach reach, double epsilon, double delta) {
  return guarded(__func__, [&] { find(reach, "reach")->set_confidence(epsilon, delta); });
}

ferry_status ferry_reach_set_sample_count(ferry_reach reach, int64_t count) {
  return guarded(__func__, [&] { find(reach, "reach")->set_sample_count(count); });
}

ferry_status ferry_reach_get_sample_count(ferry_reach reach, int64_t *count) {
  return guarded(__func__, [&] { output(count, "count") = find(reach, "reach")->sample_count(); });
}

ferry_status ferry_reach_set_seed(ferry_reach reach, int64_t seed) {
  return guarded(__func__, [&] { find(reach, "reach")->set_seed(seed); });
}

ferry_status ferry_reach_get_share(ferry_reach reach, int32_t share, int64_t *offset,
                                   int64_t *count, int64_t *bytes) {
  return guarded(__func__, [&] {
    std::tie(output(offset, "offset"), output(count, "count"), output(bytes, "bytes")) =
        find(reach, "reach")->share(share);
  });
}

ferry_status ferry_reach_run(ferry_reach reach, const double *times, int64_t time_count,
                             ferry_buffer lower, ferry_buffer upper, ferry_buffer lower_out,
                             ferry_buffer upper_out) {
  return guarded(__func__, [&] {
    const auto found = find(reach, "reach");
    const ode::Ode &system = found->system();
    const auto when = to_span(times, time_count, "times");
    const int64_t length = found->output_count(when);
    const int64_t n = system.config().state_count;
    const std::array buffers{find(lower, "lower"), find(upper, "upper"),
                             find(lower_out, "lower_out"), find(upper_out, "upper_out")};
    found->run(
        when,
        {system.values_of(*buffers[0], n, "lower"), system.values_of(*buffers[1], n, "upper")},
        {system.values_of(*buffers[2], length, "lower_out"),
         system.values_of(*buffers[3], length, "upper_out")});
  });
}

ferry_status ferry_reach_run_host(ferry_reach reach, const double *times, int64_t time_count,
                                  const void *lower, const void *upper, int64_t count,
                                  void *lower_out, void *upper_out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto found = find(reach, "reach");
    const ode::Ode &system = found->system();
    const auto when = to_span(times, time_count, "times");
    found->output_count(when); // Refuses an ensemble first.
    for (const char *name : {"lower", "upper"}) {
      require_extents(name, [&] { return state_extents(system); });
    }
    for (const char *name : {"lower_out", "upper_out"}) {
      require_extents(name, [&] { return output_extents(system, time_count); });
    }
    const int64_t n = system.config().state_count;
    found->run(when,
               {system.values_of(lower, count, n, "lower", "count"),
                system.values_of(upper, count, n, "upper", "count")},
               {system.outputs_of(lower_out, out_count, when, "lower_out"),
                system.outputs_of(upper_out, out_count, when, "upper_out")});
  });
}
