"""Scenarios of finite elements, on two tetrahedra."""

from .inputs import ramp, zeros

POINTS = [(0.0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)]
COORDINATES = [value for point in POINTS for value in point]
NODES = [0, 1, 2, 3, 1, 2, 3, 4]


def mesh(f, physics):
    fem = f.fem_create(f.queue, physics, 5, 0)
    f.fem_add_elements(fem, f.TET4, 1, NODES)
    f.fem_set_coordinates_host(fem, COORDINATES)
    return fem


def assembly(f):
    fem = mesh(f, f.DIFFUSION)
    f.fem_set_element_labels(fem, [10, 20])
    f.fem_set_materials(fem, [1.0, 2])
    f.fem_set_element_materials(fem, [0, 1])
    f.fem_set_equations(fem, [4, 3, 2, 1, 0])
    f.fem_set_prescribed(fem, [0], [0], [1.5])
    f.fem_set_coordinates(fem, f.buffer(COORDINATES))
    f.fem_set_field(fem, f.FIELD_BODY_LOAD, f.BY_ELEMENT, f.buffer(ramp(2)))
    f.fem_set_field_host(fem, f.FIELD_DENSITY, f.BY_ELEMENT, ramp(2))
    f.fem_set_face_loads(fem, f.FACE_CONVECTION, [1], [2], [2.0, 3])
    matrix, vector = f.fem_create_matrix(fem), f.buffer(zeros(5))
    f.fem_assemble(fem, matrix)
    f.fem_add_loads(fem, vector)
    f.fem_add_loads_host(fem, zeros(5))
    f.fem_apply_prescribed(fem, matrix, vector)
    f.fem_apply_prescribed_host(fem, matrix, ramp(5))
    f.fem_set_solution(fem, vector)
    f.fem_get_reactions(fem, matrix, vector)
    f.fem_set_solution_host(fem, ramp(5))
    f.fem_get_reactions_host(fem, matrix, zeros(5))
    f.fem_get_point_count(fem)
    f.fem_get_point_results(fem, f.POINT_GRADIENT, f.buffer(zeros(6)))
    f.fem_get_point_results_host(fem, f.POINT_GRADIENT, zeros(6))
    f.fem_get_lumped_mass(fem, vector)
    f.fem_get_lumped_mass_host(fem, zeros(5))
    f.fem_assemble_mass(fem, matrix)
    f.matrix_get_csr_values_host(matrix, zeros(f.matrix_get_entry_count(matrix)))
    matrices = f.buffer(zeros(32))
    f.fem_get_element_arrays(fem, f.STIFFNESS_MATRICES, matrices)
    f.fem_get_element_arrays_host(fem, f.STIFFNESS_MATRICES, zeros(32))
    f.fem_assemble_element_matrices(fem, matrix, matrices)
    f.matrix_get_csr_values_host(matrix, zeros(f.matrix_get_entry_count(matrix)))
    f.fem_assemble_element_matrices_host(fem, matrix, ramp(32))
    f.matrix_get_csr_values_host(matrix, zeros(f.matrix_get_entry_count(matrix)))
    f.fem_add_element_vectors(fem, f.buffer(ramp(8)), vector)
    f.fem_add_element_vectors_host(fem, ramp(8), zeros(5))


def callers_arrays(f):
    fem = f.fem_create_general(f.queue, f.DIFFUSION, f.SOLID, 1, 5, 0)
    f.fem_set_leading_dimension(fem, f.CONNECTIVITY, 4)
    f.fem_set_node_order(fem, f.ORDER_GMSH)
    f.fem_set_node_permutation(fem, f.TET4, [0, 1, 2, 3])
    f.fem_add_elements(fem, f.TET4, 1, NODES)
    f.fem_set_element_equations(fem, NODES)
    f.fem_set_materials(fem, [1.0])
    axes = [COORDINATES[axis::3] for axis in range(3)]
    f.fem_set_coordinates_xyz(fem, *map(f.buffer, axes))
    f.fem_set_coordinates_xyz_host(fem, *axes)
    by_element = [value for node in NODES for value in POINTS[node]]
    f.fem_set_element_coordinates_host(fem, f.AXES_FIRST, by_element)
    f.fem_get_element_arrays_host(fem, f.STIFFNESS_MATRICES, zeros(32))
    gradients = [-1.0, -1, -1, 1, 0, 0, 0, 1, 0, 0, 0, 1]
    f.fem_define_element(fem, 4, [1 / 6], [0.25] * 4, gradients)


def part(f, first=0):
    """The part of a model of 20 nodes that has five, from `first` on."""
    fem, nodes = f.fem_create(f.queue, f.DIFFUSION, 20, 0), [first + node for node in NODES]
    f.fem_set_part(fem, nodes)
    f.fem_add_elements(fem, f.TET4, 1, nodes)
    return fem


def global_numbers(f):
    fem = part(f, 7)
    f.fem_get_counts(fem)
    f.fem_get_global_nodes(fem, [0] * 5)
    f.fem_get_global_equations(fem, [0] * 5)


def integrand(f):
    fem = mesh(f, f.INTEGRAND)
    f.fem_set_integrand(fem, "state[0] += 1 + x[0] + u;", 0, 0, 1)
    f.fem_advance_state(fem)
    f.fem_get_point_results_host(fem, f.POINT_STATE, zeros(2))


SCENARIOS = [assembly, callers_arrays, global_numbers, integrand]
