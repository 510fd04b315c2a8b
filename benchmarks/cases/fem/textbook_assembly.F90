!> The baseline of cpu.assemble: for each element, B^T D B at each Gauss point, then a binary search
!> for each entry's place in the CSR matrix. All numbers count from 0. This file is compiled once
!> for each instruction set, and the macro ROUTINE gives each copy its name.
subroutine ROUTINE(element_count, connectivity, coordinates, lambda, mu, row_starts, columns, &
                   value_count, values) bind(c)
  use, intrinsic :: iso_c_binding, only: c_double, c_int32_t, c_int64_t
  implicit none
  integer(c_int64_t), value :: element_count, value_count
  integer(c_int32_t), intent(in) :: connectivity(8, element_count), row_starts(0:*), columns(0:*)
  real(c_double), intent(in) :: coordinates(3, 0:*)
  real(c_double), value :: lambda, mu
  real(c_double), intent(out) :: values(0:value_count - 1)

  real(c_double), parameter :: corners(3, 8) = reshape( &
    [-1, -1, -1, 1, -1, -1, 1, 1, -1, -1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1], [3, 8])
  real(c_double) :: local(3, 8, 8), factors(3), d(6, 6), x(8, 3), jacobian(3, 3), inverse(3, 3)
  real(c_double) :: global(3, 8), b(6, 24), bt(24, 6), db(6, 24), k(24, 24), determinant
  integer :: equations(24), point, node, i, j, low, high, middle
  integer(c_int64_t) :: element

  do point = 1, 8
    do node = 1, 8
      factors = 1 + corners(:, node) * corners(:, point) / sqrt(3.0_c_double)
      local(:, node, point) = corners(:, node) * product(factors) / factors / 8
    end do
  end do
  d = 0
  d(1:3, 1:3) = lambda
  do i = 1, 3
    d(i, i) = lambda + 2 * mu
    d(i + 3, i + 3) = mu
  end do

  values = 0
  b = 0
  do element = 1, element_count
    do node = 1, 8
      x(node, :) = coordinates(:, connectivity(node, element))
      equations(3 * node - 2:3 * node) = 3 * connectivity(node, element) + [0, 1, 2]
    end do
    k = 0
    do point = 1, 8
      jacobian = matmul(local(:, :, point), x)
      inverse(:, 1) = cross(jacobian(2, :), jacobian(3, :))
      inverse(:, 2) = cross(jacobian(3, :), jacobian(1, :))
      inverse(:, 3) = cross(jacobian(1, :), jacobian(2, :))
      determinant = dot_product(jacobian(1, :), inverse(:, 1))
      inverse = inverse / determinant
      global = matmul(inverse, local(:, :, point))
      do i = 1, 3
        j = mod(i, 3) + 1
        b(i, i::3) = global(i, :)
        b(i + 3, i::3) = global(j, :)
        b(i + 3, j::3) = global(i, :)
      end do
      bt = transpose(b)
      db = matmul(d, b)
      db = db * determinant
      do j = 1, 24
        do i = 1, 6
          k(:, j) = k(:, j) + bt(:, i) * db(i, j)
        end do
      end do
    end do
    do i = 1, 24
      do j = 1, 24
        low = row_starts(equations(i))
        high = row_starts(equations(i) + 1) - 1
        do while (low < high)
          middle = low + (high - low) / 2
          if (columns(middle) < equations(j)) then
            low = middle + 1
          else
            high = middle
          end if
        end do
        values(low) = values(low) + k(i, j)
      end do
    end do
  end do

contains

  pure function cross(u, v)
    real(c_double), intent(in) :: u(3), v(3)
    real(c_double) :: cross(3)
    cross = [u(2) * v(3) - u(3) * v(2), u(3) * v(1) - u(1) * v(3), u(1) * v(2) - u(2) * v(1)]
  end function

end subroutine
