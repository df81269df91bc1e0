#include "engine/physics/solver.h"

#include "engine/physics/exact_solver.h"
#include "engine/physics/stepped_solver.h"

namespace ringbrick {

const Solver& Solver::of(CollisionMethod method)
{
    static const ExactSolver exact;
    static const SteppedSolver stepped(SteppedSolver::Steps::Short);
    static const SteppedSolver naive(SteppedSolver::Steps::OnePerMove);
    if (method == CollisionMethod::Exact)
        return exact;
    return method == CollisionMethod::Stepped ? stepped : naive;
}

} // namespace ringbrick
