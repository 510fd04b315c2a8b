#include "mpi/fft/fft_pipeline.hpp"

#include "mpi/planning/axis_stages.hpp"

#include <utility>

namespace ferry::mpi {
namespace {

fft::Geometry local_geometry(const FftStage &stage, const fft::Geometry &whole, ValueType type,
                             int rank) {
  fft::Geometry geometry(type, to_shape(stage.signal.boxes[rank].shape));
  for (int axis = 0; axis < 3; ++axis) {
    geometry.kinds[axis] =
        stage.transforms[axis] ? whole.kinds[stage.order[axis]] : fft::AxisKind::none;
  }
  return geometry;
}

bool have_equal_boxes(const Tiling &a, const Tiling &b) {
  return std::ranges::equal(a.boxes, b.boxes, [](const Box &one, const Box &other) {
    return one == other || (one.is_empty() && other.is_empty());
  });
}

bool is_same_memory(const Buffer &a, const Buffer &b) {
  return a && b && &a.memory() == &b.memory();
}

} // namespace

FftPipeline::FftPipeline(const Decomposition &signal, const Decomposition &spectrum,
                         const fft::Geometry &whole, const Order &order, FftMethod method,
                         int64_t layers)
    : communicator_(signal.shared_communicator()) {
  const int rank = communicator_->rank();
  const ValueType spectrum_type = whole.spectrum_type();
  const bool any_axis = !communicator_->any(
      communicator_->agree([this] { return !fft::transforms_any_axis(communicator_->device()); }));
  const std::vector<FftStage> stages =
      whole.is_plain() && whole.is_transformed(2)
          ? plan_fft_stages(signal.tiling(), spectrum.tiling(), order, method, layers, any_axis)
          : plan_axis_stages(signal.tiling(), spectrum.tiling(), order, whole.kinds, method,
                             layers);

  // Exchanges and transforms alternate between these, starting and ending with an exchange.
  std::vector<Distribution> distributions{
      {signal.tiling(), same_order, signal.layout(), whole.type}};
  for (const FftStage &stage : stages) {
    const ValueType stage_type = distributions.back().type;
    transforms_.push_back({local_geometry(stage, whole, stage_type, rank), {}});
    distributions.push_back(
        {stage.signal, stage.order, Layout(to_shape(stage.signal.boxes[rank].shape)), stage_type});
    distributions.push_back({stage.spectrum, stage.order,
                             Layout(to_shape(stage.spectrum.boxes[rank].shape)),
                             transforms_.back().geometry.spectrum_type()});
  }
  distributions.push_back({spectrum.tiling(), order, spectrum.layout(), spectrum_type});

  const MessagePools pools;
  for (const bool backward : {false, true}) {
    std::vector<Step> &steps = steps_[backward ? 1 : 0];
    steps = plan_steps(distributions, backward, pools);
    place(steps);
  }
  communicator_->agree([&] { allocate_work(stages, spectrum_type); });
}

std::vector<FftPipeline::Step>
FftPipeline::plan_steps(const std::vector<Distribution> &distributions, bool backward,
                        const MessagePools &pools) const {
  std::vector<Step> steps;
  for (size_t count = 0; count + 1 < distributions.size(); ++count) {
    const size_t index = backward ? distributions.size() - 2 - count : count;
    if (index % 2 == 1) {
      steps.push_back({nullptr, index / 2});
      continue;
    }
    const Distribution &from = distributions[backward ? index + 1 : index];
    const Distribution &to = distributions[backward ? index : index + 1];
    if (communicator_->any(from.order != to.order || !have_equal_boxes(from.tiling, to.tiling) ||
                           !from.layout.is_dense() || !to.layout.is_dense())) {
      const Schedule schedule = plan_redistribution(
          from.tiling, to.tiling, order_between(from.order, to.order), communicator_->rank());
      steps.push_back({std::make_unique<BoxExchange>(communicator_, from.type, schedule,
                                                     from.layout, to.layout, pools)});
    }
  }
  return steps;
}

// A transform that halves no axis works in place. The other steps go back and forth between the
// work arrays.
void FftPipeline::place(std::vector<Step> &steps) const {
  const auto works_in_place = [this](const Step &step) {
    return !step.exchange && !transforms_[step.stage].geometry.halved_axis();
  };
  Place current = caller_in;
  for (size_t index = 0; index < steps.size(); ++index) {
    Step &step = steps[index];
    step.from = current;
    const bool is_last_move = index + 2 == steps.size() && works_in_place(steps.back());
    if (index + 1 == steps.size() || (is_last_move && current != caller_in)) {
      current = caller_out;
    } else if (current == caller_in || !works_in_place(step)) {
      current = current == first_work ? second_work : first_work;
    }
    step.to = current;
  }
}

void FftPipeline::allocate_work(const std::vector<FftStage> &stages, ValueType spectrum_type) {
  int64_t count = 0;
  for (const FftStage &stage : stages) {
    count = std::max(count, stage.spectrum.boxes[communicator_->rank()].count());
  }
  for (const std::vector<Step> &steps : steps_) {
    for (const Step &step : steps) {
      if (step.to >= first_work && !work_[step.to - first_work]) {
        work_[step.to - first_work] = Buffer(communicator_->device(), spectrum_type, count);
      }
    }
  }
}

void FftPipeline::run(bool backward, const Buffer &in, const Buffer &out, double scale) {
  const std::array buffers{&in, &out, &std::as_const(work_[0]), &std::as_const(work_[1])};
  // An exchange is completed only after the transform that follows it has been queued.
  const Step *unfinished = nullptr;
  const auto finish_exchange = [&] {
    if (unfinished != nullptr) {
      std::exchange(unfinished, nullptr)->exchange->wait();
    }
  };
  // Transforms are planned at their first run. A rank that fails there still takes part in the
  // exchanges, or the others would wait for it.
  std::exception_ptr failure;
  for (const Step &step : steps_[backward ? 1 : 0]) {
    const Buffer &from = *buffers[step.from];
    const Buffer &to = *buffers[step.to];
    if (step.exchange) {
      finish_exchange();
      step.exchange->start(from, to);
      step.exchange->receive();
      unfinished = &step;
      continue;
    }
    if (unfinished != nullptr &&
        (unfinished->from == step.to || (unfinished->from == caller_in && step.to == caller_out))) {
      finish_exchange();
    }
    try {
      transform(step, backward, from, to, step.stage == 0 ? scale : 1);
    } catch (const std::exception &) {
      failure = failure ? failure : std::current_exception();
    }
  }
  finish_exchange();
  communicator_->report(failure);
}

void FftPipeline::transform(const Step &step, bool backward, const Buffer &from, const Buffer &to,
                            double scale) {
  auto &[geometry, executor] = transforms_[step.stage];
  if (!geometry.is_empty()) {
    const bool in_place = is_same_memory(from, to);
    executor.run(communicator_->shared_queue(), geometry,
                 {from, in_place ? from : to, geometry.operands(in_place), backward,
                  step.from != caller_in, scale});
  }
}

} // namespace ferry::mpi
