#include "fft/cpu/cpu_engine.hpp"

#include "fft/cpu/schedule.hpp"
#include "fft/lines/lines.hpp"
#include "runtime/memory/transfer.hpp"

namespace ferry::fft::cpu {
namespace {

/// A buffer cannot be empty.
Buffer upload_numbers(Queue &queue, ValueType real_type, std::vector<double> numbers) {
  numbers.resize(std::max<size_t>(numbers.size(), 1));
  return upload_rounded(queue, real_type, numbers);
}

class Engine final : public AxisEngine {
public:
  Engine(Queue &queue, ValueType real_type, const Source &source, Schedule schedule)
      : tiles_(queue.device(), source, "transform_tiles"),
        mix_(queue.device(), source, "mix_lines"), launches_(std::move(schedule.launches)),
        words_(upload(queue, schedule.tables.words)),
        places_(upload(queue, schedule.tables.places)),
        numbers_(upload_numbers(queue, real_type, std::move(schedule.tables.numbers))),
        work_(schedule.work_count > 0 ? Buffer(queue.device(), real_type, schedule.work_count)
                                      : numbers_) {}

  void run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) override {
    const device::Argument factor = Kernel::pack_real(numbers_.type(), scale);
    for (const Launch &launch : launches_) {
      (launch.is_mix ? mix_ : tiles_)
          .launch(queue, {launch.items, 1}, Kernel::untyped(in.buffer),
                  in.first + launch.offsets[0], Kernel::untyped(out.buffer),
                  out.first + launch.offsets[1], work_, words_, places_, numbers_,
                  launch.first_pass, launch.pass_count, factor);
    }
  }

private:
  Kernel tiles_, mix_;
  std::vector<Launch> launches_;
  Buffer words_, places_, numbers_, work_;
};

} // namespace
} // namespace ferry::fft::cpu

namespace ferry::fft {

std::unique_ptr<AxisEngine> make_cpu_engine(Queue &queue, const device::FftProblem &problem) {
  const ValueType real_type = traits(problem.type).component;
  return std::make_unique<cpu::Engine>(queue, real_type, cpu_engine_source(real_type),
                                       cpu::schedule_for(problem));
}

Source cpu_engine_source(ValueType real_type) {
  return lines_source(real_type)
      .define("LANES", 64 / traits(real_type).bytes)
      .define("MAX_AXES", cpu::max_axes)
      .define("MAX_ROWS", cpu::max_rows)
      .define("MAX_PRIME", cpu::max_prime)
      .define("MIX_BLOCK", cpu::mix_block)
      .define("STAGE_STEP", static_cast<int>(cpu::StepKind::stage))
      .define("MIX_STEP", static_cast<int>(cpu::StepKind::mix))
      .include("fft/lines/passes_cpu.cl");
}

} // namespace ferry::fft
