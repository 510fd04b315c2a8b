// Takes the coordinates or the near null space that the caller gives for a matrix.
#pragma once

#include "linalg/sparse/matrix.hpp"

namespace ferry::linalg {

// Each replaces what either gave before. They refuse values that are not finite.
void set_coordinates(Matrix &matrix, int32_t dimensions, const Buffer &coordinates);
void set_coordinates_host(Matrix &matrix, int32_t dimensions, const double *coordinates,
                          int64_t count);
void set_near_null_space(Matrix &matrix, int32_t vector_count, const Buffer &vectors);
void set_near_null_space_host(Matrix &matrix, int32_t vector_count, const double *vectors,
                              int64_t count);

} // namespace ferry::linalg
