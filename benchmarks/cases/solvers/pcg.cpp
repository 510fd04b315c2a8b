// One iteration of conjugate gradients with the Jacobi preconditioner, against the same on cuBLAS
// and cuSPARSE, with the matrix in CSR and in BSR.
#include "harness/case.hpp"
#include "harness/sparse.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#if FERRY_WITH_CUDA
#include "harness/cuda.hpp"

#include <cublas_v2.h>
#endif

namespace bench::pcg {
namespace {

using Vector = std::vector<double>;
using Solve = std::function<void(int64_t iterations)>;

#if FERRY_WITH_CUDA
using MakeProduct = Product(Bench &, const Csr &, ferry_buffer in, ferry_buffer out);

struct Cublas {
  ferry::cuda::Library library = cuda::open_library("cublas", CUBLAS_VER_MAJOR);
  FERRY_LOAD(cublasCreate);
  FERRY_LOAD(cublasDestroy);
  FERRY_LOAD(cublasSetStream);
  FERRY_LOAD(cublasSetPointerMode);
  FERRY_LOAD(cublasDdot);
  FERRY_LOAD(cublasDaxpy);
};

/// Its scalars stay on the device, so the host never waits during a solve.
class VendorPcg {
public:
  VendorPcg(Bench &bench, const Csr &csr, ferry_buffer inverse_diagonal, ferry_buffer rhs,
            MakeProduct *make_product)
      : bench_(bench), csr_(csr), inverse_diagonal_(inverse_diagonal), rhs_(rhs), context_(bench),
        product_(make_product(bench, csr, rhs, q_)), blas_(bench, api_.cublasDestroy) {
    CHECK_NVIDIA(api_.cublasCreate(&blas_.handle));
    CHECK_NVIDIA(api_.cublasSetStream(blas_.handle, cuda::stream(bench)));
    CHECK_NVIDIA(api_.cublasSetPointerMode(blas_.handle, CUBLAS_POINTER_MODE_DEVICE));
  }

  std::string name() const { return concat(product_.name, " and cuBLAS"); }

  void solve(ferry_buffer x, int64_t iterations) const {
    ferry_buffer p = p_;
    ferry_buffer z = z_;
    ferry_buffer rz = rz_;
    ferry_buffer next_rz = next_rz_;
    bench_.clear(x);
    bench_.copy(rhs_, r_);
    multiply_each_(csr_.rows, csr_.rows, inverse_diagonal_, r_, p);
    dot(r_, p, rz);
    for (int64_t iteration = 0; iteration < iterations; ++iteration) {
      product_.multiply(p);
      dot(p, q_, pq_);
      divide_(1, rz, pq_, factor_, negated_);
      add(factor_, p, x);
      add(negated_, q_, r_);
      // A real solver needs this norm for its test of convergence.
      dot(r_, r_, rr_);
      multiply_each_(csr_.rows, csr_.rows, inverse_diagonal_, r_, z);
      dot(r_, z, next_rz);
      divide_(1, next_rz, rz, factor_, negated_);
      // Building the next direction in z saves a pass over p.
      add(factor_, p, z);
      std::swap(p, z);
      std::swap(rz, next_rz);
    }
  }

private:
  Buffer doubles(int64_t count) const { return bench_.zeros(FERRY_DOUBLE, count); }

  void dot(ferry_buffer a, ferry_buffer b, ferry_buffer result) const {
    CHECK_NVIDIA(api_.cublasDdot(blas_.handle, static_cast<int>(csr_.rows), cuda::pointer(a), 1,
                                 cuda::pointer(b), 1, cuda::pointer(result)));
  }

  void add(ferry_buffer factor, ferry_buffer from, ferry_buffer to) const {
    CHECK_NVIDIA(api_.cublasDaxpy(blas_.handle, static_cast<int>(csr_.rows), cuda::pointer(factor),
                                  cuda::pointer(from), 1, cuda::pointer(to), 1));
  }

  Bench &bench_;
  const Csr &csr_;
  ferry_buffer inverse_diagonal_, rhs_;
  cuda::Context context_;
  Kernel multiply_each_ = bench_.kernel("multiply_each");
  Kernel divide_ = bench_.kernel("divide_scalars");
  Buffer p_ = doubles(csr_.rows), q_ = doubles(csr_.rows);
  Buffer r_ = doubles(csr_.rows), z_ = doubles(csr_.rows);
  Buffer rz_ = doubles(1), next_rz_ = doubles(1), pq_ = doubles(1), rr_ = doubles(1);
  Buffer factor_ = doubles(1), negated_ = doubles(1);
  Product product_;
  Cublas api_;
  cuda::Held<cublasHandle_t> blas_;
};
#endif

double dot(const Vector &a, const Vector &b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

/// The independent answer: the textbook loop on the host. Only the product runs on the device.
class Reference {
public:
  Reference(const Bench &bench, const Csr &csr)
      : bench_(bench), csr_(csr), in_(bench.zeros(FERRY_DOUBLE, csr.rows)),
        out_(bench.zeros(FERRY_DOUBLE, csr.rows)) {}

  Vector solve(Vector r, const Vector &inverse_diagonal, int64_t iterations) const {
    Vector x(r.size());
    Vector p(r.size());
    Vector q(r.size());
    double previous_rz = 1;
    for (int64_t iteration = 0; iteration < iterations; ++iteration) {
      double rz = 0;
      for (size_t i = 0; i < r.size(); ++i) {
        rz += r[i] * inverse_diagonal[i] * r[i];
      }
      const double beta = rz / std::exchange(previous_rz, rz);
      for (size_t i = 0; i < r.size(); ++i) {
        p[i] = inverse_diagonal[i] * r[i] + beta * p[i];
      }
      multiply(p, q);
      const double alpha = rz / dot(p, q);
      for (size_t i = 0; i < r.size(); ++i) {
        x[i] += alpha * p[i];
        r[i] -= alpha * q[i];
      }
    }
    return x;
  }

  double relative_residual(const Vector &rhs, const Vector &x) const {
    Vector residual(x.size());
    multiply(x, residual);
    std::transform(rhs.begin(), rhs.end(), residual.begin(), residual.begin(), std::minus());
    return std::sqrt(dot(residual, residual) / dot(rhs, rhs));
  }

private:
  void multiply(const Vector &x, Vector &product) const {
    check(ferry_buffer_write(bench_.queue(), in_, 0, x.data(), csr_.rows));
    csr_.multiply(in_, out_);
    check(ferry_buffer_read(bench_.queue(), out_, 0, product.data(), csr_.rows));
  }

  const Bench &bench_;
  const Csr &csr_;
  Buffer in_;
  Buffer out_;
};

std::vector<Timing> run(Bench &bench) {
  const int64_t few = bench.size(32, 4);
  const int64_t many = bench.size(96, 20);
  const LinearSystem system = clamped_box(bench, bench.size(96, 6));
  const Csr csr(bench, system.matrix);
  const Buffer inverse_diagonal = bench.zeros(FERRY_DOUBLE, csr.rows);
  bench.kernel("invert_diagonal")(csr.rows, csr.rows, csr.pattern.row_starts, csr.pattern.columns,
                                  csr.values, inverse_diagonal);
  const Buffer rhs = bench.upload(system.rhs);
  const Buffer solution = bench.zeros(FERRY_DOUBLE, csr.rows);

  const Solver solver(ferry_solver_create, system.matrix, FERRY_CG);
  check(ferry_solver_set_preconditioner(solver, FERRY_JACOBI));
  check(ferry_solver_set_tolerance(solver, 0));
  const Solve solve = [&](int64_t iterations) { solve_for(iterations, solver, rhs, solution); };

  const Reference reference(bench, csr);
  const Buffer expected =
      bench.upload(reference.solve(system.rhs, bench.download(inverse_diagonal), few));
  solve(few);
  bench.expect_close("the short solve's iterate", solution, expected, 1e-8);
  solve(many);
  const auto reported = ask<double>(ferry_solver_get_residual, solver);
  const double residual = reference.relative_residual(system.rhs, bench.download(solution));
  expect(std::abs(reported - residual) <= 1e-6 * residual,
         "the long solve's residual is wrong: it is ", residual, ", not the reported ", reported);

  const auto measure = [&](const std::string &name, const Solve &baseline) {
    const auto time = [&](int64_t iterations) {
      return time_on_host(bench, 5, [&] { solve(iterations); },
                          {name, baseline ? Work([&] { baseline(iterations); }) : Work()});
    };
    const Timing short_solve = time(few);
    return per_iteration(short_solve, time(many), many - few).with_bytes(csr.product_bytes());
  };
#if FERRY_WITH_CUDA
  if (bench.on_cuda()) {
    std::vector<Timing> timings;
    for (MakeProduct *make_product : {csr_baseline, bsr_baseline}) {
      const VendorPcg pcg(bench, csr, inverse_diagonal, rhs, make_product);
      const Solve baseline = [&](int64_t iterations) { pcg.solve(solution, iterations); };
      baseline(few);
      bench.expect_close(concat("the iterate by ", pcg.name()), solution, expected, 1e-8);
      timings.push_back(measure(pcg.name(), baseline));
    }
    return timings;
  }
#endif
  const Timing alone = measure("", {});
  return {alone, alone};
}

} // namespace

void add_cases(Cases &cases) {
  cases.push_back({{{"pcg.hex8.elasticity", 1.4}, {"pcg.hex8.elasticity.bsr"}}, run});
}

} // namespace bench::pcg
