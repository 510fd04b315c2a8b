#include "handles.hpp"
#include "linalg/market/market_input.hpp"
#include "linalg/market/market_output.hpp"
#include "linalg/market/market_reader.hpp"
#include "runtime/memory/transfer.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

int64_t dense_count(int64_t rows, int64_t columns) {
  require_not_negative(rows, "rows");
  require_not_negative(columns, "columns");
  require(columns == 0 || rows <= std::numeric_limits<int64_t>::max() / columns, "rows is ", rows,
          " and columns is ", columns, "; no array has so many values");
  return rows * columns;
}

void require_dense(int64_t rows, int64_t columns, const double *values, int64_t count) {
  const int64_t needed = dense_count(rows, columns);
  if (columns > 1) { // One vector may have any shape, such as (component, node).
    require_extents("values", [&] { return grid_extents(std::array{rows, columns}); });
  }
  HostArray{"values", "count", values, count, needed, ValueType::float64, HostArray::Access::read}
      .check();
}

} // namespace

ferry_status ferry_market_read_matrix(ferry_queue queue, const char *path, int32_t components,
                                      int32_t base, ferry_matrix *matrix) {
  return guarded(__func__, [&] {
    create(matrix, "matrix", [&] {
      return linalg::read_market_matrix(find(queue, "queue"), not_null(path, "path"), components,
                                        base);
    });
  });
}

ferry_status ferry_market_write_matrix(ferry_matrix matrix, const char *path) {
  return guarded(__func__, [&] {
    linalg::write_market_matrix(*find(matrix, "matrix"), not_null(path, "path"));
  });
}

ferry_status ferry_market_get_shape(const char *path, int64_t *rows, int64_t *columns) {
  return guarded(__func__, [&] {
    const auto results = std::tie(output(rows, "rows"), output(columns, "columns"));
    const linalg::MarketReader reader(not_null(path, "path"));
    std::get<0>(results) = reader.rows();
    std::get<1>(results) = reader.columns();
  });
}

ferry_status ferry_market_read_array(ferry_queue queue, const char *path, int64_t rows,
                                     int64_t columns, ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto on = find(queue, "queue");
    const auto buffer = find(values, "values");
    const int64_t count = dense_count(rows, columns);
    buffer->require_holds(on->device(), ValueType::float64, count, "values");
    write(*on, linalg::read_market_array(not_null(path, "path"), rows, columns).data(), *buffer,
          count);
  });
}

ferry_status ferry_market_read_array_host(const char *path, int64_t rows, int64_t columns,
                                          double *values, int64_t count) {
  return guarded(__func__, [&] {
    require_dense(rows, columns, values, count);
    std::ranges::copy(linalg::read_market_array(not_null(path, "path"), rows, columns), values);
  });
}

ferry_status ferry_market_write_array(ferry_queue queue, const char *path, int64_t rows,
                                      int64_t columns, ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto on = find(queue, "queue");
    const auto buffer = find(values, "values");
    const int64_t count = dense_count(rows, columns);
    buffer->require_holds(on->device(), ValueType::float64, count, "values");
    std::vector<double> on_host(count);
    read(*on, *buffer, on_host.data(), count);
    linalg::write_market_array(not_null(path, "path"), rows, columns, on_host.data());
  });
}

ferry_status ferry_market_write_array_host(const char *path, int64_t rows, int64_t columns,
                                           const double *values, int64_t count) {
  return guarded(__func__, [&] {
    require_dense(rows, columns, values, count);
    linalg::write_market_array(not_null(path, "path"), rows, columns, values);
  });
}
