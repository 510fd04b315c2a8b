#include "handles.hpp"
#include "linalg/storage/storage_formats.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

linalg::Compression to_compression(ferry_compression compression) {
  return to_enum(compression, linalg::Compression::by_rows, linalg::Compression::by_columns,
                 "compression", "ferry_compression");
}

linalg::MatrixPart to_part(ferry_matrix_part part) {
  return to_enum(part, linalg::MatrixPart::whole, linalg::MatrixPart::diagonal, "part",
                 "ferry_matrix_part");
}

Extents block_extents(const linalg::Storage &storage) {
  return {{storage.block_size(), storage.block_size(), Extents::any},
          "the block is the last index"};
}

} // namespace

ferry_status ferry_storage_create_compressed(ferry_matrix matrix, ferry_compression compression,
                                             ferry_matrix_part part, int32_t block_size,
                                             ferry_type type, const void *starts,
                                             int64_t starts_count, const void *indices,
                                             int64_t indices_count, ferry_storage *storage) {
  return guarded(__func__, [&] {
    create(storage, "storage", [&] {
      const ValueType integers = to_value_type(type);
      return linalg::compressed_storage(*find(matrix, "matrix"), to_compression(compression),
                                        to_part(part), block_size,
                                        {integers, starts, starts_count, "starts"},
                                        {integers, indices, indices_count, "indices"});
    });
  });
}

ferry_status ferry_storage_create_diagonal(ferry_matrix matrix, ferry_compression compression,
                                           int32_t block_size, ferry_storage *storage) {
  return guarded(__func__, [&] {
    create(storage, "storage", [&] {
      return linalg::diagonal_storage(*find(matrix, "matrix"), to_compression(compression),
                                      block_size);
    });
  });
}

ferry_status ferry_storage_create_skyline(ferry_matrix matrix, ferry_matrix_part part,
                                          ferry_type type, const void *diagonals, int64_t count,
                                          ferry_storage *storage) {
  return guarded(__func__, [&] {
    create(storage, "storage", [&] {
      return linalg::skyline_storage(*find(matrix, "matrix"), to_part(part),
                                     {to_value_type(type), diagonals, count, "diagonals"});
    });
  });
}

ferry_status ferry_storage_create_listed(ferry_matrix matrix, ferry_matrix_part part,
                                         ferry_type type, const void *rows, const void *columns,
                                         int64_t count, ferry_storage *storage) {
  return guarded(__func__, [&] {
    create(storage, "storage", [&] {
      const ValueType integers = to_value_type(type);
      return linalg::listed_storage(*find(matrix, "matrix"), to_part(part),
                                    {integers, rows, count, "rows"},
                                    {integers, columns, count, "columns"});
    });
  });
}

ferry_status ferry_storage_destroy(ferry_storage *storage) {
  return guarded(__func__, [&] { release(storage, "storage"); });
}

ferry_status ferry_storage_overwrite(ferry_storage storage, ferry_matrix matrix,
                                     ferry_buffer values) {
  return guarded(__func__, [&] {
    find(storage, "storage")
        ->store(*find(matrix, "matrix"), linalg::Update::overwrite, *find(values, "values"));
  });
}

ferry_status ferry_storage_overwrite_host(ferry_storage storage, ferry_matrix matrix,
                                          double *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(storage, "storage");
    require_extents("values", [&] { return block_extents(*plan); });
    plan->store_host(*find(matrix, "matrix"), linalg::Update::overwrite, values, count);
  });
}

ferry_status ferry_storage_add(ferry_storage storage, ferry_matrix matrix, ferry_buffer values) {
  return guarded(__func__, [&] {
    find(storage, "storage")
        ->store(*find(matrix, "matrix"), linalg::Update::add, *find(values, "values"));
  });
}

ferry_status ferry_storage_add_host(ferry_storage storage, ferry_matrix matrix, double *values,
                                    int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(storage, "storage");
    require_extents("values", [&] { return block_extents(*plan); });
    plan->store_host(*find(matrix, "matrix"), linalg::Update::add, values, count);
  });
}
