#include "mpi/helmholtz/helmholtz_pipeline.hpp"

#include "mpi/planning/helmholtz_stages.hpp"

namespace ferry::mpi {

HelmholtzPipeline::HelmholtzPipeline(const Decomposition &grid,
                                     const poisson::walls::Equation &equation)
    : ranks_(grid.shared_communicator()),
      equation_(equation), own_{grid.layout(), grid.box().offset} {
  const std::vector<HelmholtzStage> stages = plan_helmholtz_stages(grid.tiling());
  std::vector<Decomposition> boxes{grid};
  legs_.resize(stages.size() - 1);
  ranks_->agree([&] {
    if (stages[0].axes[0] || stages[0].axes[1]) {
      first_.emplace(ranks_->shared_queue(), equation, own_, stages[0].axes);
    }
    for (Leg &leg : legs_) {
      const HelmholtzStage &stage = stages[boxes.size()];
      const Decomposition &part = boxes.emplace_back(ranks_, stage.tiling);
      if (!part.box().is_empty()) {
        leg.values = Buffer(ranks_->device(), equation.type, part.box().count());
      }
      leg.stage.emplace(ranks_->shared_queue(), equation,
                        poisson::walls::Part{part.layout(), part.box().offset}, stage.axes);
    }
  });
  const MessagePools pools;
  const auto exchange = [&](const Decomposition &from, const Decomposition &to) {
    return std::make_unique<BoxExchange>(
        ranks_, equation.type,
        plan_redistribution(from.tiling(), to.tiling(), same_order, ranks_->rank()), from.layout(),
        to.layout(), pools);
  };
  for (size_t index = 0; index < legs_.size(); ++index) {
    legs_[index].there = exchange(boxes[index], boxes[index + 1]);
    legs_[index].back = exchange(boxes[index + 1], boxes[index]);
  }
}

void HelmholtzPipeline::solve(double shift, poisson::walls::WallValues &wall_values,
                              const Buffer &f, const Buffer &p) {
  const auto move = [](BoxExchange &exchange, const Buffer &from, const Buffer &to) {
    exchange.start(from, to);
    exchange.wait();
  };
  ranks_->run_batch([&] {
    ranks_->step([&] {
      const Buffer &source = wall_values.added_to(ranks_->queue(), equation_, own_, f, p);
      if (first_) {
        first_->forward(source, p, shift);
      }
    });
    const Buffer *values = first_ || !wall_values.are_zero() ? &p : &f;
    for (Leg &leg : legs_) {
      move(*leg.there, *values, leg.values);
      ranks_->step([&] { leg.stage->forward(leg.values, leg.values, shift); });
      values = &leg.values;
    }
    for (size_t index = legs_.size(); index-- > 0;) {
      Leg &leg = legs_[index];
      ranks_->step([&] { leg.stage->backward(leg.values); });
      move(*leg.back, leg.values, index > 0 ? legs_[index - 1].values : p);
    }
    ranks_->step([&] {
      if (first_) {
        first_->backward(p);
      }
      wall_values.store_in(ranks_->queue(), equation_, own_, p);
    });
  });
}

} // namespace ferry::mpi
