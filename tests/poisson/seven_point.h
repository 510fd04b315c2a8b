// The Helmholtz solver's operator, written with ghost values as a flow code would write it.
#ifndef FERRY_TEST_SEVEN_POINT_H
#define FERRY_TEST_SEVEN_POINT_H

#include "support.h"

enum { max_faces = 128, max_wall_points = 1024 };

typedef struct {
  int64_t shape[3];
  double spacing[3];
  ferry_wall walls[6];
  ferry_centring centring[3];
  double shift;
  int64_t face_count; ///< 0 unless z is stretched.
  double faces[max_faces];
  double constants[6];
  int has_profile[6];
  double profiles[6][max_wall_points];
} WalledBox;

/// The first five ways of an axis are the pairs of walls around cells. The others have values on
/// nodes or faces.
enum { cell_ways = 5, axis_ways = 13 };

/// A box with a way for each axis, uneven spacings, and no shift or wall values.
WalledBox walled_box(const int64_t shape[3], const int ways[3]);
void stretch_at_random(WalledBox *box);
/// Gives each wall that is not periodic a random constant or a random profile.
void set_random_wall_values(WalledBox *box);
int64_t point_count(const WalledBox *box);
int64_t wall_point_count(const WalledBox *box, int wall);

/// Asserts that the operator turns `p` into `f`, within `tolerance` times the size of its terms.
/// If it is singular, they may differ by a constant, and `p` must have zero mean.
void check_seven_point(const WalledBox *box, const double *f, const double *p, double tolerance);

#endif
