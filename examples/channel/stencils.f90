! The loops of the channel flow, as plain Fortran. ferry-translate makes their twins on the device.
!
! The grid is staggered as in Harlow and Welch, Physics of Fluids 8, 1965. The pressure p(i, j, k)
! lies at the centre of a cell, and u, v and w lie on its high faces along x, y and z. Each array
! holds one rank's nx x ny x nz cells and a layer of ghost cells. Along z, dz(k) is the width of
! cell k, and gap(k) is the distance from its centre to the next one's.

!> The right-hand sides for the increments of one Runge-Kutta stage. Advection, in its conservative
!> form, is weighted by gamma. That of the last stage, which hu, hv and hw keep, is weighted by rho.
subroutine momentum(nx, ny, nz, dx, dy, dz, gap, nu, force, gamma, rho, u, v, w, p, hu, hv, hw, du, dv, dw)
  implicit none
  integer, intent(in) :: nx, ny, nz
  double precision, intent(in) :: dx, dy, dz(0:nz + 1), gap(0:nz), nu, force, gamma, rho
  double precision, intent(in), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: u, v, w, p
  double precision, intent(inout), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: hu, hv, hw, du, dv, dw
  double precision :: rx, ry, rz, up, down, own, next, advection, laplacian
  integer :: i, j, k

  rx = 1/dx
  ry = 1/dy
  !$omp parallel do collapse(3) private(rz, up, down, own, next, advection, laplacian)
  do k = 1, nz
    do j = 1, ny
      do i = 1, nx
        rz = 1/dz(k)
        up = 1/gap(k)
        down = 1/gap(k - 1)

        advection = (rx*((u(i, j, k) + u(i + 1, j, k))**2 - (u(i - 1, j, k) + u(i, j, k))**2) &
                     + ry*((u(i, j, k) + u(i, j + 1, k))*(v(i, j, k) + v(i + 1, j, k)) &
                           - (u(i, j - 1, k) + u(i, j, k))*(v(i, j - 1, k) + v(i + 1, j - 1, k))) &
                     + rz*((u(i, j, k) + u(i, j, k + 1))*(w(i, j, k) + w(i + 1, j, k)) &
                           - (u(i, j, k - 1) + u(i, j, k))*(w(i, j, k - 1) + w(i + 1, j, k - 1))))/4
        laplacian = rx**2*(u(i - 1, j, k) - 2*u(i, j, k) + u(i + 1, j, k)) &
                    + ry**2*(u(i, j - 1, k) - 2*u(i, j, k) + u(i, j + 1, k)) &
                    + rz*(up*(u(i, j, k + 1) - u(i, j, k)) - down*(u(i, j, k) - u(i, j, k - 1)))
        du(i, j, k) = (gamma + rho)*(nu*laplacian - rx*(p(i + 1, j, k) - p(i, j, k)) + force) &
                      - gamma*advection - rho*hu(i, j, k)
        hu(i, j, k) = advection

        advection = (rx*((v(i, j, k) + v(i + 1, j, k))*(u(i, j, k) + u(i, j + 1, k)) &
                         - (v(i - 1, j, k) + v(i, j, k))*(u(i - 1, j, k) + u(i - 1, j + 1, k))) &
                     + ry*((v(i, j, k) + v(i, j + 1, k))**2 - (v(i, j - 1, k) + v(i, j, k))**2) &
                     + rz*((v(i, j, k) + v(i, j, k + 1))*(w(i, j, k) + w(i, j + 1, k)) &
                           - (v(i, j, k - 1) + v(i, j, k))*(w(i, j, k - 1) + w(i, j + 1, k - 1))))/4
        laplacian = rx**2*(v(i - 1, j, k) - 2*v(i, j, k) + v(i + 1, j, k)) &
                    + ry**2*(v(i, j - 1, k) - 2*v(i, j, k) + v(i, j + 1, k)) &
                    + rz*(up*(v(i, j, k + 1) - v(i, j, k)) - down*(v(i, j, k) - v(i, j, k - 1)))
        dv(i, j, k) = (gamma + rho)*(nu*laplacian - ry*(p(i, j + 1, k) - p(i, j, k))) &
                      - gamma*advection - rho*hv(i, j, k)
        hv(i, j, k) = advection

        ! The control volume of w is half of this cell and half of the next. Weighting the fluxes
        ! by their widths conserves the kinetic energy.
        own = dz(k)*up
        next = dz(k + 1)*up
        advection = (rx*((w(i, j, k) + w(i + 1, j, k))*(own*u(i, j, k) + next*u(i, j, k + 1)) &
                         - (w(i - 1, j, k) + w(i, j, k))*(own*u(i - 1, j, k) + next*u(i - 1, j, k + 1))) &
                     + ry*((w(i, j, k) + w(i, j + 1, k))*(own*v(i, j, k) + next*v(i, j, k + 1)) &
                           - (w(i, j - 1, k) + w(i, j, k))*(own*v(i, j - 1, k) + next*v(i, j - 1, k + 1))) &
                     + up*((w(i, j, k) + w(i, j, k + 1))**2 - (w(i, j, k - 1) + w(i, j, k))**2))/4
        laplacian = rx**2*(w(i - 1, j, k) - 2*w(i, j, k) + w(i + 1, j, k)) &
                    + ry**2*(w(i, j - 1, k) - 2*w(i, j, k) + w(i, j + 1, k)) &
                    + up*((w(i, j, k + 1) - w(i, j, k))/dz(k + 1) - rz*(w(i, j, k) - w(i, j, k - 1)))
        dw(i, j, k) = (gamma + rho)*(nu*laplacian - up*(p(i, j, k + 1) - p(i, j, k))) &
                      - gamma*advection - rho*hw(i, j, k)
        hw(i, j, k) = advection
      end do
    end do
  end do
end subroutine momentum

subroutine add_increments(nx, ny, nz, factor, du, dv, dw, u, v, w)
  implicit none
  integer, intent(in) :: nx, ny, nz
  double precision, intent(in) :: factor
  double precision, intent(in), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: du, dv, dw
  double precision, intent(inout), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: u, v, w
  integer :: i, j, k

  do concurrent(k=1:nz, j=1:ny, i=1:nx)
    u(i, j, k) = u(i, j, k) + factor*du(i, j, k)
    v(i, j, k) = v(i, j, k) + factor*dv(i, j, k)
    w(i, j, k) = w(i, j, k) + factor*dw(i, j, k)
  end do
end subroutine add_increments

!> Minus the divergence of the velocity.
subroutine net_inflow(nx, ny, nz, dx, dy, dz, u, v, w, inflow)
  implicit none
  integer, intent(in) :: nx, ny, nz
  double precision, intent(in) :: dx, dy, dz(0:nz + 1)
  double precision, intent(in), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: u, v, w
  double precision, intent(inout) :: inflow(0:nx + 1, 0:ny + 1, 0:nz + 1)
  integer :: i, j, k

  do concurrent(k=1:nz, j=1:ny, i=1:nx)
    inflow(i, j, k) = (u(i - 1, j, k) - u(i, j, k))/dx + (v(i, j - 1, k) - v(i, j, k))/dy &
                      + (w(i, j, k - 1) - w(i, j, k))/dz(k)
  end do
end subroutine net_inflow

!> Subtracts the gradient of phi from the velocity, and adds rate*phi to the pressure, ghost cells
!> included. The faces up to last_open lie within the fluid.
subroutine subtract_gradient(nx, ny, nz, last_open, dx, dy, gap, rate, phi, u, v, w, p)
  implicit none
  integer, intent(in) :: nx, ny, nz, last_open
  double precision, intent(in) :: dx, dy, gap(0:nz), rate, phi(0:nx + 1, 0:ny + 1, 0:nz + 1)
  double precision, intent(inout), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: u, v, w, p
  integer :: i, j, k

  do concurrent(k=1:nz + 1, j=1:ny + 1, i=1:nx + 1)
    p(i, j, k) = p(i, j, k) + rate*phi(i, j, k)
    if (i <= nx .and. j <= ny .and. k <= nz) then
      u(i, j, k) = u(i, j, k) - (phi(i + 1, j, k) - phi(i, j, k))/dx
      v(i, j, k) = v(i, j, k) - (phi(i, j + 1, k) - phi(i, j, k))/dy
      if (k <= last_open) w(i, j, k) = w(i, j, k) - (phi(i, j, k + 1) - phi(i, j, k))/gap(k)
    end if
  end do
end subroutine subtract_gradient

!> Makes u and v vanish on the wall between the planes `inside` and `ghost`.
subroutine no_slip(nx, ny, nz, inside, ghost, u, v)
  implicit none
  integer, intent(in) :: nx, ny, nz, inside, ghost
  double precision, intent(inout), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: u, v
  integer :: i, j

  do concurrent(j=0:ny + 1, i=0:nx + 1)
    u(i, j, ghost) = -u(i, j, inside)
    v(i, j, ghost) = -v(i, j, inside)
  end do
end subroutine no_slip

!> The largest divergence, the largest distance of u from the laminar profile, and the sum of
!> (v^2 + w^2)/2 times the heights of the control volumes.
subroutine measure(nx, ny, nz, dz, gap, laminar, u, v, w, inflow, divergence, deviation, energy)
  implicit none
  integer, intent(in) :: nx, ny, nz
  double precision, intent(in) :: dz(0:nz + 1), gap(0:nz), laminar(nz)
  double precision, intent(in), dimension(0:nx + 1, 0:ny + 1, 0:nz + 1) :: u, v, w, inflow
  double precision, intent(out) :: divergence, deviation, energy
  integer :: i, j, k

  divergence = 0
  deviation = 0
  energy = 0
  !$omp parallel do collapse(3) reduction(max:divergence, deviation) reduction(+:energy)
  do k = 1, nz
    do j = 1, ny
      do i = 1, nx
        divergence = max(divergence, abs(inflow(i, j, k)))
        deviation = max(deviation, abs(u(i, j, k) - laminar(k)))
        energy = energy + (dz(k)*v(i, j, k)**2 + gap(k)*w(i, j, k)**2)/2
      end do
    end do
  end do
end subroutine measure
