#include "handles.hpp"
#include "linalg/vectors/vector_algebra.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

linalg::Norm to_norm(ferry_norm kind) {
  return to_enum(kind, linalg::Norm::one, linalg::Norm::max, "kind", "ferry_norm");
}

} // namespace

ferry_status ferry_vectors_create(ferry_queue queue, int64_t count, ferry_vectors *vectors) {
  return guarded(__func__, [&] {
    create(vectors, "vectors",
           [&] { return std::make_shared<linalg::VectorAlgebra>(find(queue, "queue"), count); });
  });
}

ferry_status ferry_vectors_destroy(ferry_vectors *vectors) {
  return guarded(__func__, [&] { release(vectors, "vectors"); });
}

ferry_status ferry_vectors_axpby(ferry_vectors vectors, double a, ferry_buffer x, double b,
                                 ferry_buffer y) {
  return guarded(__func__,
                 [&] { find(vectors, "vectors")->axpby(a, *find(x, "x"), b, *find(y, "y")); });
}

ferry_status ferry_vectors_axpby_host(ferry_vectors vectors, double a, const double *x,
                                      int64_t x_count, double b, double *y, int64_t y_count) {
  return guarded(__func__,
                 [&] { find(vectors, "vectors")->axpby_host(a, x, x_count, b, y, y_count); });
}

ferry_status ferry_vectors_dot(ferry_vectors vectors, ferry_buffer x, ferry_buffer y, double *dot) {
  return guarded(__func__, [&] {
    output(dot, "dot") = find(vectors, "vectors")->dot(*find(x, "x"), *find(y, "y"));
  });
}

ferry_status ferry_vectors_dot_host(ferry_vectors vectors, const double *x, int64_t x_count,
                                    const double *y, int64_t y_count, double *dot) {
  return guarded(__func__, [&] {
    output(dot, "dot") = find(vectors, "vectors")->dot_host(x, x_count, y, y_count);
  });
}

ferry_status ferry_vectors_norm(ferry_vectors vectors, ferry_norm kind, ferry_buffer x,
                                double *norm) {
  return guarded(__func__, [&] {
    output(norm, "norm") = find(vectors, "vectors")->norm(to_norm(kind), *find(x, "x"));
  });
}

ferry_status ferry_vectors_norm_host(ferry_vectors vectors, ferry_norm kind, const double *x,
                                     int64_t count, double *norm) {
  return guarded(__func__, [&] {
    output(norm, "norm") = find(vectors, "vectors")->norm_host(to_norm(kind), x, count);
  });
}
