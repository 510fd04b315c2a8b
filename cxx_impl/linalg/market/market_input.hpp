// Matrices and dense arrays from Matrix Market files.
#pragma once

#include "linalg/sparse/matrix.hpp"

#include <filesystem>

namespace ferry::linalg {

std::shared_ptr<Matrix> read_market_matrix(std::shared_ptr<Queue> queue,
                                           const std::filesystem::path &path, int32_t components,
                                           int32_t base);
/// The values by columns. Refuses a file of another size.
std::vector<double> read_market_array(const std::filesystem::path &path, int64_t rows,
                                      int64_t columns);

} // namespace ferry::linalg
