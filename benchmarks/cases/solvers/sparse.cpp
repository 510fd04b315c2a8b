// On a matrix of hex8 elasticity: the product with a vector, the export of the values to a caller's
// format, and an iteration of each solver that pcg.cpp leaves out. An iteration's baseline is its
// products alone.
#include "harness/sparse.hpp"

#include "harness/case.hpp"

#include <cmath>

namespace bench::sparse {
namespace {

using Storage = Owned<ferry_storage, ferry_storage_destroy>;

class Measurements {
public:
  explicit Measurements(Bench &bench) : bench_(bench) {
    check(ferry_matrix_get_csr_pattern(system_.matrix, FERRY_INT32, starts_.data(),
                                       std::ssize(starts_), columns_.data(), std::ssize(columns_)));
  }

  const Product &by_csr() const { return by_csr_; }
  const Product &by_bsr() const { return by_bsr_; }

  Timing product(const Product &baseline) const {
    return product_of(system_.matrix, baseline).with_bytes(csr_.product_bytes());
  }

  /// The product of a matrix that Ferry was given as plain CSR, and so stores without blocks.
  Timing csr_product() const {
    const Matrix matrix(ferry_matrix_create_csr, bench_.queue(), FERRY_WHOLE_MATRIX, 1, 0,
                        FERRY_INT32, starts_.data(), std::ssize(starts_), columns_.data(),
                        std::ssize(columns_));
    check(ferry_matrix_set_values(matrix, csr_.values));
    return product_of(matrix, by_csr_);
  }

  /// Against a copy of the values. The matrix is symmetric, so its rows serve as columns.
  Timing store_by_columns() const {
    const Storage storage(ferry_storage_create_compressed, system_.matrix, FERRY_BY_COLUMNS,
                          FERRY_WHOLE_MATRIX, 1, FERRY_INT32, starts_.data(), std::ssize(starts_),
                          columns_.data(), std::ssize(columns_));
    const Buffer values = bench_.zeros(FERRY_DOUBLE, std::ssize(columns_));
    const Work work = [&] { check(ferry_storage_overwrite(storage, system_.matrix, values)); };
    work();
    bench_.expect_close("the stored values", values, csr_.values, 1e-12);
    return time_on_device(bench_, work, {"copy", [&] { bench_.copy(csr_.values, values); }});
  }

  Timing iteration(ferry_solver_method method, ferry_preconditioner preconditioner) const {
    const int64_t few = bench_.size(30, 2);
    const Solver solver(ferry_solver_create, system_.matrix, method);
    check(ferry_solver_set_preconditioner(solver, preconditioner));
    check(ferry_solver_set_tolerance(solver, 0));
    const auto solve = [&](int64_t iterations) { solve_for(iterations, solver, rhs_, result_); };
    solve(few);
    std::vector<double> history(few + 1);
    check(ferry_solver_get_history(solver, history.data(), few + 1));
    const double residual = true_residual();
    expect(std::abs(history.back() - residual) <= 1e-6 * residual, "the residual is wrong: it is ",
           residual, ", not the reported ", history.back());
    const Timing short_solve = time_on_host(bench_, 5, [&] { solve(few); });
    return per_iteration(short_solve, time_on_host(bench_, 5, [&] { solve(3 * few); }), 2 * few);
  }

  /// Gives an iteration that many products as its baseline.
  Timing against_products(Timing iteration, int count, const Product &baseline) const {
    if (baseline.multiply) {
      iteration.baseline = time_on_device(bench_, work_of(baseline)).ferry.scaled(count);
      iteration.baseline_name =
          concat(baseline.name, ", ", count, count == 1 ? " product" : " products");
    }
    return iteration;
  }

private:
  Work work_of(const Product &product) const {
    return product.multiply ? Work([this, &product] { product.multiply(rhs_); }) : Work();
  }

  Timing product_of(ferry_matrix matrix, const Product &baseline) const {
    const Work work = [&] { check(ferry_matrix_multiply(matrix, rhs_, result_)); };
    bench_.clear(result_);
    work();
    csr_.multiply(rhs_, expected_);
    bench_.expect_close("the product", result_, expected_, 1e-12);
    return time_on_device(bench_, work, {baseline.name, work_of(baseline)});
  }

  double true_residual() const {
    csr_.multiply(result_, expected_);
    const std::vector<double> product = bench_.download(expected_);
    double residual_square = 0;
    double rhs_square = 0;
    for (size_t row = 0; row < product.size(); ++row) {
      residual_square += std::pow(system_.rhs[row] - product[row], 2);
      rhs_square += std::pow(system_.rhs[row], 2);
    }
    return std::sqrt(residual_square / rhs_square);
  }

  Bench &bench_;
  LinearSystem system_ = clamped_box(bench_, bench_.size(64, 6));
  Csr csr_{bench_, system_.matrix};
  std::vector<int32_t> starts_ = std::vector<int32_t>(csr_.rows + 1);
  std::vector<int32_t> columns_ = std::vector<int32_t>(length(csr_.values));
  Buffer rhs_ = bench_.upload(system_.rhs);
  Buffer result_ = bench_.zeros(FERRY_DOUBLE, csr_.rows);
  Buffer expected_ = bench_.zeros(FERRY_DOUBLE, csr_.rows);
  Product by_csr_ = csr_baseline(bench_, csr_, rhs_, expected_);
  Product by_bsr_ = bsr_baseline(bench_, csr_, rhs_, expected_);
};

std::vector<Timing> run(Bench &bench) {
  const Measurements measure(bench);
  std::vector timings{measure.product(measure.by_csr()), measure.product(measure.by_bsr()),
                      measure.csr_product(), measure.store_by_columns()};
  const auto add_iteration = [&](ferry_solver_method method, ferry_preconditioner preconditioner,
                                 int products) {
    const Timing iteration = measure.iteration(method, preconditioner);
    timings.push_back(measure.against_products(iteration, products, measure.by_csr()));
    timings.push_back(measure.against_products(iteration, products, measure.by_bsr()));
  };
  add_iteration(FERRY_BICGSTAB, FERRY_JACOBI, 2);
  add_iteration(FERRY_GMRES, FERRY_JACOBI, 1);
  add_iteration(FERRY_CG, FERRY_CHEBYSHEV, 5);
  return timings;
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"sparse.product"},
                    {"sparse.product.bsr"},
                    {"sparse.product.csr"},
                    {"sparse.store.csc"},
                    {"sparse.bicgstab"},
                    {"sparse.bicgstab.bsr"},
                    {"sparse.gmres"},
                    {"sparse.gmres.bsr"},
                    {"sparse.chebyshev"},
                    {"sparse.chebyshev.bsr"}},
                   run});
}

} // namespace bench::sparse
