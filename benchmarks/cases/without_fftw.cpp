// Takes the place of cpu_fftw.cpp in a ferry-bench that must not or cannot link FFTW.
#include "harness/case.hpp"

namespace bench::cpu_fftw {

void add_cases(Cases & /*cases*/) {}

} // namespace bench::cpu_fftw
