"""All scenarios. Between them they make every call of the headers, with arrays and buffers that
have exactly the length that is needed."""

from . import (
    beams,
    constraints,
    dynamics,
    elements,
    grids,
    matrices,
    own_solvers,
    ranks,
    runtime,
    twins,
)

NEED_FFT = [
    grids.fft,
    grids.fft_by_axis,
    grids.periodic_poisson,
    ranks.fft,
    ranks.fft_by_axis,
    ranks.fft_over_ipc,
]


def scenarios(library, only):
    serial = [runtime, twins, grids, elements, matrices, constraints, own_solvers, dynamics, beams]
    modules = [ranks] if library.with_mpi else serial
    found = [each for module in modules for each in module.SCENARIOS]
    found = [each for each in found if not only or each.__name__ in only]
    left_out = [] if library.has_fft else [each for each in found if each in NEED_FFT]
    for each in left_out:
        print(f"left out the scenario {each.__name__}, since the device has no FFT")
    return [each for each in found if each not in left_out]
