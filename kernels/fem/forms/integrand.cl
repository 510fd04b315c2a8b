// The weak form of weak_form.cl, with coefficients that the caller's statements compute at each
// Gauss point. Those statements are the body of ferry_integrand(), which ends the program.
//
// Needs PARAMETERS, STATES: the numbers of parameters and of state variables at a point.
// Needs BASE: the index base, 0 or 1.
// Needs NOT_FINITE_FAULT: where integrand_faults notes NaN or infinity.
// Needs FAULT_SITES, FIRST_SITE_FAULT: how many places of translated Fortran can fail, and where
// integrand_faults notes the first element and line of each.
// Needs FAULT_LINE_BITS: the bits of such a line.
#define READS_SOLUTION
#include "fem/forms/form.cl"

// The element's position is loaded again here, so that it takes no register when there is no fault.
#define NOTE_FAULT(fault) atomic_min(in->integrand_faults + (fault), in->positions[point->element])

// For translated Fortran. The line lies above the fault's index.
#define FAULT_BITS (31 - FAULT_LINE_BITS)
#define FERRY_NOTE_FAULT(site, line)                                                               \
  (*ferry_noted = (FIRST_SITE_FAULT + 2 * ((site)-1)) | (line) % (1 << FAULT_LINE_BITS)            \
                                                            << FAULT_BITS)

// NaN and infinity survive a sum, so one test serves for all of its terms.
#define REQUIRE_FINITE(sum)                                                                        \
  if (!(fabs(sum) <= DBL_MAX)) {                                                                   \
    NOTE_FAULT(NOT_FINITE_FAULT);                                                                  \
  }

// Small forms stay in registers, where the compiler drops each coefficient that is left at zero.
#define FORM_IS_IN_REGISTERS (COMPONENTS <= 3)
#if FORM_IS_IN_REGISTERS
#define OVER_FORM UNROLLED
#else
#define OVER_FORM(index, count) for (int index = 0; index < (count); ++index)
#endif
#define ADD_PRODUCT(sum, coefficient, factor)                                                      \
  sum = (coefficient) == 0.0 ? sum : sum + (coefficient) * (factor)

static inline void run_integrand(const Inputs *in, const Point *point, double *form, double *state);
#define FIND_FORM(form)                                                                            \
  double form[FORM_SIZE];                                                                          \
  double discarded_state[STATES + 1];                                                              \
  run_integrand(in, point, form, discarded_state)

#include "fem/forms/weak_form.cl"

// A scalar equation's arrays have no index for the component.
#if COMPONENTS == 1
typedef double FerryVector;
typedef double FerryBlock;
#define SOLUTION_ARGUMENT(u) u[0]
#else
typedef double FerryVector[COMPONENTS];
typedef double FerryBlock[COMPONENTS][COMPONENTS];
#define SOLUTION_ARGUMENT(u) u
#endif
#define INTEGRAND_HEAD                                                                             \
  static inline void ferry_integrand(                                                              \
      const double *x, const FerryVector u, FerryVector *du, __global const double *material,      \
      __global const double *parameters, const double temperature, double *state,                  \
      const int element, const int point, FerryBlock(*A)[DIMENSIONS], FerryBlock *B,               \
      FerryBlock *T, FerryBlock *ferry_c, FerryVector *Q, FerryVector *ferry_s, int *ferry_noted)
#ifdef FERRY_HOST
// GCC checks constant indices only in a function that it also compiles on its own.
__attribute__((used))
#endif
INTEGRAND_HEAD;

// checked_integrand() puts a call of this around each of the caller's subscripts. An index outside
// its array becomes 0, and is noted.
static inline long ferry_index(long index, int extent, int array, int *fault) {
  const bool is_inside = index >= 0 && index < extent;
  *fault = is_inside ? *fault : array;
  return is_inside ? index : 0;
}

// That index 0 must be readable even in an empty array, so the weights stand in for one.
#define RECORD_OF(field, width) (width > 0 ? record_of(in, in->field, width, point) : in->weights)

// `state` gets the updated state, and has one spare value so that it is never empty.
static inline void run_integrand(const Inputs *in, const Point *point, double *form,
                                 double *state) {
  double x[3] = {0.0};
  double u[COMPONENTS];
  double du[DIMENSIONS * COMPONENTS];
  UNROLLED(axis, DIMENSIONS) {
    x[axis] = point->x[axis];
  }
  UNROLLED(c, COMPONENTS) {
    u[c] = point->u[c][VALUE];
    UNROLLED(axis, DIMENSIONS) {
      du[axis * COMPONENTS + c] = point->u[c][axis];
    }
  }
  for (int index = 0; index < STATES; ++index) {
    state[index] = in->state.values[index_of(in, point) * STATES + index];
  }
  OVER_FORM(index, FORM_SIZE) {
    form[index] = 0.0;
  }
  state[STATES] = 0.0;
  int fault = 0;
  ferry_integrand(x, SOLUTION_ARGUMENT(u), (FerryVector *)du, RECORD_OF(coefficients, COEFFICIENTS),
                  RECORD_OF(parameters, PARAMETERS), value_of(in, in->temperature, 1, 0, point),
                  state, point->position + BASE, in->point_order[point->number] + BASE,
                  (FerryBlock(*)[DIMENSIONS])form, (FerryBlock *)(form + START_OF_B),
                  (FerryBlock *)(form + START_OF_T), (FerryBlock *)(form + START_OF_C),
                  (FerryVector *)(form + START_OF_Q), (FerryVector *)(form + START_OF_S), &fault);
  if (fault != 0) {
#if FAULT_SITES
    const int line = fault >> FAULT_BITS;
    fault %= 1 << FAULT_BITS;
    if (fault >= FIRST_SITE_FAULT) {
      atomic_min(in->integrand_faults + fault + 1, line);
    }
#endif
    NOTE_FAULT(fault);
  }
}

#if STATES > 0
#define HAS_RESULTS

// The only result is the state that the caller's statements leave.
static inline void find_result(const Inputs *in, const Point *point, Material material,
                               double u[COMPONENTS][TERMS], int result, __global double *results) {
  double form[FORM_SIZE];
  double next[STATES + 1];
  run_integrand(in, point, form, next);
  for (int index = 0; index < STATES; ++index) {
    results[index] = next[index];
    if (!(fabs(next[index]) <= DBL_MAX)) {
      atomic_min(in->integrand_faults + NOT_FINITE_FAULT, point->position);
    }
  }
}
#endif
