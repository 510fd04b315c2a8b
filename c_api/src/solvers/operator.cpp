#include "handles.hpp"
#include "solvers/callbacks/host_operator.hpp"
#include "solvers/solver.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

/// Runs a function of the caller's, and fails if it does. If a call of Ferry's has failed within
/// it, that is the likely cause, so the message repeats it.
template <class Call>
void call_back(std::string_view role, const Call &call) {
  const int64_t errors_before = error_count();
  if (const int32_t result = call(); result != 0) {
    fail(Status::stopped, "the ", role, " callback returned ", result,
         error_count() == errors_before ? "" : concat(" after this error: ", ferry_last_error()));
  }
}

/// A handle to one of the solver's vectors, for the length of a callback.
class LentBuffer {
public:
  explicit LentBuffer(const Buffer &buffer) {
    create(&handle_, "buffer", [&] { return std::make_shared<Buffer>(buffer); });
  }
  ~LentBuffer() {
    ignoring_errors([this] { release(&handle_, "buffer"); });
  }
  LentBuffer(const LentBuffer &) = delete;
  LentBuffer &operator=(const LentBuffer &) = delete;

  ferry_buffer handle() const { return handle_; }

private:
  ferry_buffer handle_{};
};

class BufferOperator final : public linalg::Operator {
public:
  BufferOperator(std::string_view role, ferry_operator function, void *data)
      : role_(role), function_(function), data_(data) {}

  void apply(const Buffer &in, const Buffer &out) override {
    const LentBuffer lent_in(in);
    const LentBuffer lent_out(out);
    call_back(role_, [&] { return function_(lent_in.handle(), lent_out.handle(), data_); });
  }

private:
  std::string_view role_;
  ferry_operator function_;
  void *data_;
};

std::shared_ptr<linalg::Operator> on_buffers(std::string_view role, ferry_operator function,
                                             void *data) {
  return function == nullptr ? nullptr : std::make_shared<BufferOperator>(role, function, data);
}

std::shared_ptr<linalg::Operator> on_host_arrays(const solvers::Solver &solver,
                                                 std::string_view role,
                                                 ferry_host_operator function, void *data) {
  if (function == nullptr) {
    return nullptr;
  }
  const linalg::Structure &structure = solver.matrix().structure();
  const int64_t count = structure.equation_count();
  return std::make_shared<solvers::HostOperator>(
      structure.queue, count, [=](const double *in, double *out) {
        call_back(role, [&] { return function(count, in, out, data); });
      });
}

} // namespace

ferry_status ferry_solver_create_matrix_free(ferry_queue queue, int64_t count,
                                             ferry_solver_method method, ferry_solver *solver) {
  return guarded(__func__, [&] {
    create(solver, "solver", [&] {
      return std::make_shared<solvers::Solver>(find(queue, "queue"), count,
                                               to_enum(method, solvers::Method::cg,
                                                       solvers::Method::gmres, "method",
                                                       "ferry_solver_method"));
    });
  });
}

ferry_status ferry_solver_set_operator(ferry_solver solver, ferry_operator apply, void *data) {
  return guarded(
      __func__, [&] { find(solver, "solver")->set_operator(on_buffers("operator", apply, data)); });
}

ferry_status ferry_solver_set_operator_host(ferry_solver solver, ferry_host_operator apply,
                                            void *data) {
  return guarded(__func__, [&] {
    const auto plan = find(solver, "solver");
    plan->set_operator(on_host_arrays(*plan, "operator", apply, data));
  });
}

ferry_status ferry_solver_set_own_preconditioner(ferry_solver solver, ferry_operator apply,
                                                 void *data) {
  return guarded(__func__, [&] {
    find(solver, "solver")->set_own_preconditioner(on_buffers("preconditioner", apply, data));
  });
}

ferry_status ferry_solver_set_own_preconditioner_host(ferry_solver solver,
                                                      ferry_host_operator apply, void *data) {
  return guarded(__func__, [&] {
    const auto plan = find(solver, "solver");
    plan->set_own_preconditioner(on_host_arrays(*plan, "preconditioner", apply, data));
  });
}

ferry_status ferry_solver_precondition(ferry_solver solver, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__,
                 [&] { find(solver, "solver")->precondition(*find(in, "in"), *find(out, "out")); });
}

ferry_status ferry_solver_precondition_host(ferry_solver solver, const double *in, int64_t in_count,
                                            double *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find(solver, "solver");
    for (const char *name : {"in", "out"}) {
      require_extents(name, [&] { return plan->matrix().structure().vector_extents; });
    }
    plan->precondition_host(in, in_count, out, out_count);
  });
}
