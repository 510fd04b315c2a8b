// Writes Matrix Market files, atomically. market_reader.hpp describes the format.
#pragma once

#include "linalg/sparse/matrix.hpp"

#include <filesystem>

namespace ferry::linalg {

void write_market_matrix(Matrix &matrix, const std::filesystem::path &path);
/// The values are by columns.
void write_market_array(const std::filesystem::path &path, int64_t rows, int64_t columns,
                        const double *values);

} // namespace ferry::linalg
