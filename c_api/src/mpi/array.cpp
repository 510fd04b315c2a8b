#include "mpi/files/array_files.hpp"
#include "mpi/grids/inspection.hpp"
#include "mpi_handles.hpp"

#include <cstdio>

using namespace ferry;
using namespace ferry::api;
using mpi::DistributedArray;

namespace {

mpi::Triple agreed_point(const DistributedArray &array, const int64_t *point, const void *value) {
  return array.communicator().agree([&] {
    not_null(value, "value");
    return to_triple(point, "point");
  });
}

std::string agreed_text(const DistributedArray &array, const char *text, std::string_view name) {
  return array.communicator().agree([&] { return std::string(not_null(text, name)); });
}

} // namespace

ferry_status ferry_mpi_array_create(ferry_mpi_decomposition decomposition, ferry_buffer values,
                                    ferry_mpi_array *array) {
  return guarded(__func__, [&] {
    const auto boxes = find_first(decomposition, "decomposition");
    const auto buffer = boxes->communicator().agree([&] {
      not_null(array, "array");
      return find(values, "values");
    });
    create(array, "array", [&] { return std::make_shared<DistributedArray>(*boxes, *buffer); });
  });
}

ferry_status ferry_mpi_array_destroy(ferry_mpi_array *array) {
  return guarded(__func__, [&] { release(array, "array"); });
}

ferry_status ferry_mpi_array_get_type(ferry_mpi_array array, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(array, "array")->type()); });
}

ferry_status ferry_mpi_array_get_value(ferry_mpi_array array, const int64_t point[3], void *value) {
  return guarded(__func__, [&] {
    const auto found = find_first(array, "array");
    found->get(agreed_point(*found, point, value), value);
  });
}

ferry_status ferry_mpi_array_set_value(ferry_mpi_array array, const int64_t point[3],
                                       const void *value) {
  return guarded(__func__, [&] {
    const auto found = find_first(array, "array");
    found->set(agreed_point(*found, point, value), value);
  });
}

ferry_status ferry_mpi_array_compare(ferry_mpi_array array, ferry_mpi_array other, double tolerance,
                                     int32_t *is_close, double *difference) {
  return guarded(__func__, [&] {
    const auto first = find_first(array, "array");
    const auto second = first->communicator().agree([&] {
      require(tolerance >= 0, "tolerance is ", tolerance, "; it must be 0 or more");
      not_null(is_close, "is_close");
      not_null(difference, "difference");
      return find(other, "other");
    });
    const double largest = mpi::largest_difference(*first, *second);
    *is_close = first->communicator().any(!(largest <= tolerance)) ? 0 : 1;
    *difference = largest;
  });
}

ferry_status ferry_mpi_array_print(ferry_mpi_array array, const char *name) {
  return guarded(__func__, [&] {
    const auto found = find_first(array, "array");
    const std::string summary = mpi::summarize(*found, agreed_text(*found, name, "name"));
    found->communicator().agree([&] {
      if (found->communicator().rank() == 0 &&
          (std::fputs(summary.c_str(), stdout) == EOF || std::fflush(stdout) == EOF)) {
        fail(Status::file, "cannot write to the standard output");
      }
    });
  });
}

ferry_status ferry_mpi_array_save(ferry_mpi_array array, const char *path) {
  return guarded(__func__, [&] {
    const auto found = find_first(array, "array");
    mpi::save(*found, agreed_text(*found, path, "path"));
  });
}

ferry_status ferry_mpi_array_load(ferry_mpi_array array, const char *path) {
  return guarded(__func__, [&] {
    const auto found = find_first(array, "array");
    mpi::load(*found, agreed_text(*found, path, "path"));
  });
}

ferry_status ferry_mpi_array_load_text(ferry_mpi_array array, const char *path) {
  return guarded(__func__, [&] {
    const auto found = find_first(array, "array");
    mpi::load_text(*found, agreed_text(*found, path, "path"));
  });
}
