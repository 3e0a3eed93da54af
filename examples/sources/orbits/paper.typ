#import "style.typ": *
#show: paper.with(
  title: "Why a Second-Order Method Keeps Planets in Orbit",
  authors: ("First Sample Author", "Second Sample Author"),
  cols: 2,
  abstract: [Long simulations of planetary motion fail when small errors in energy add up over many orbits. Textbooks rank integrators by their order of accuracy, but order describes only a short stretch of time. We compare four classical integrators on an eccentric orbit and give each the same number of force evaluations. The fourth-order Runge–Kutta method is the most accurate over one orbit, but its energy error grows in proportion to time. The second-order leapfrog method keeps its energy error below 0.02% for 1000 orbits. At the end of the run, leapfrog is {{ (error.RK4[1000] / error.Leapfrog[1000]) | f(-1) }} times more accurate in energy than Runge–Kutta at equal cost. Its remaining error is a slow rotation of the orbit. For long simulations, preserving the geometry of the motion matters more than a high order.],
)

= Introduction
Astronomers study the stability of planetary systems by following them for millions of orbits. No formula describes the motion of three or more bodies in general, so these studies depend on numerical integration. An integrator advances positions and velocities in small steps, and every step adds a small error. Over a long run, these errors can move a planet to an orbit that it would never reach in nature.

Energy is the usual check on such a simulation. The true motion conserves energy exactly, so any change in energy is an error of the method. A planet that gains energy spirals away from its star, and a planet that loses energy spirals inwards. A drifting energy can therefore make a stable system look unstable.

Introductory courses rank integrators by their order of accuracy. A method of order four divides its error by sixteen when the step is halved, whereas a method of order two divides it only by four. This ranking suggests that the method of highest order is always the best choice. However, the order says nothing about how errors accumulate over thousands of orbits. Many comparisons also use equal steps, which hides the higher cost of each step in a high-order method.

We ask which integrator conserves energy best for a fixed amount of computation. The paper makes three contributions:

- We compare four integrators at an equal number of force evaluations per orbit.
- We measure how quickly the cheap leapfrog method overtakes the fourth-order Runge–Kutta method.
- We show that leapfrog pays for its stable energy with a slow rotation of the orbit.

= The Kepler problem
The Kepler problem describes one planet that moves around a fixed star under gravity. It is a good test because its exact solution is known to be a closed ellipse. We choose units in which the semi-major axis and the gravitational parameter both equal one. The energy of a planet with position $q$ and velocity $v$ is then
$ E = 1/2 abs(v)^2 - 1/abs(q) . $
The energy in Equation 1 stays constant along every true orbit. Angular momentum and the direction of the long axis are also constant. These three quantities fix the size, the shape and the orientation of the ellipse.

Eccentric orbits are harder to integrate than circular orbits. The planet moves fastest where it passes closest to the star, and the force changes most rapidly there. A fixed time step therefore makes most of its error during a short part of each orbit.

= Methods
== Three general-purpose integrators
Euler's method moves the planet along its current velocity and changes the velocity by the current force. It needs one force evaluation per step and has order one. The midpoint method takes a trial half step and uses the force found there for the whole step. It needs two evaluations and has order two.

The classical Runge–Kutta method (RK4) averages four force evaluations in each step and has order four. RK4 is a common default because it is accurate and easy to program. None of these three methods uses the fact that the equations come from mechanics.

== The leapfrog integrator
The leapfrog method splits each step into free motion and a kick from the force. It is closely related to the scheme that Verlet used for molecular dynamics [1]. The planet drifts for half a step, receives one kick, and drifts for another half step. With step $h$ and force $F$, the kick is
$ v_(n+1) = v_n + h F(q_n + h/2 v_n) . $
The update in Equation 2 needs only one force evaluation per step. Leapfrog has order two and is exactly reversible in time.

Leapfrog is symplectic, which means that it preserves areas in the space of positions and momenta. A symplectic method closely follows the exact motion of a slightly perturbed system [2]. That perturbed system has a conserved energy of its own. The true energy therefore oscillates within a narrow band instead of drifting away.

== Experimental design
We integrate an orbit of eccentricity 0.5 for 1000 periods, starting at the point farthest from the star. Force evaluations dominate the cost of large simulations, so we use them as the measure of work. Every method receives 400 force evaluations per orbit. Euler and leapfrog thus take 400 steps per orbit, the midpoint method takes 200, and RK4 takes 100.

We report the largest relative energy error seen up to a given time. A second experiment varies the budget from 200 to 3200 evaluations over a single orbit. All calculations use double precision and a fixed time step.

#plot("shapes", [The first 30 periods under each integrator. The dot marks the star. Note the larger scale of the first panel.], wide: true)

= Results
== Orbits drift at very different rates
Figure 1 shows the paths that the four methods compute in the first 30 periods. Euler's method gains energy at every close passage and spirals outwards. Its energy is wrong by {{ error.Euler[1] | f(0) }}% after a single period. The midpoint method traces a band that slowly widens. RK4 and leapfrog both stay close to the true ellipse over this short time.

== High order wins over one orbit
Figure 2 shows the energy error over one orbit as the budget grows. The measured orders are {{ order.Euler | f(1) }} for Euler, {{ order.Midpoint | f(1) }} for midpoint, {{ order.Leapfrog | f(1) }} for leapfrog and {{ order.RK4 | f(1) }} for RK4. These values agree with theory and confirm the implementations. RK4 is {{ (error.Leapfrog[1] / error.RK4[1]) | f(0) }} times more accurate than leapfrog over one orbit at the standard budget. The advantage of RK4 widens as the budget grows. A short test would therefore select RK4.

#plot("cost", [Energy error over one orbit against the computing budget.])

== Leapfrog wins over many orbits
Figure 3 shows how the energy error grows over 1000 orbits. The error of RK4 grows in proportion to the number of orbits. The error of leapfrog reaches its maximum during the first orbit and then stays level. Leapfrog overtakes RK4 after only {{ crossing }} orbits.

#plot("growth", [Growth of the energy error at equal cost. Only leapfrog stays level.])

Table 1 lists the errors after 1, 100 and 1000 orbits. RK4 ends the run with an energy error of {{ error.RK4[1000] | f(1) }}%, against {{ error.Leapfrog[1000] | f(3) }}% for leapfrog. The midpoint method has the same order as leapfrog, yet its error reaches {{ error.Midpoint[1000] | f(0) }}%. Order alone thus fails to predict the long-term error. Euler's method eventually gives the planet enough energy to escape from the star.

#results([Largest energy error in per cent, by number of orbits.], ([Method], [Order], [1], [100], [1000]),
{% for name, order in (("Euler", 1), ("Midpoint", 2), ("RK4", 4), ("Leapfrog", 2)) %}
  [{{ name }}], [{{ order }}], [{{ error[name][1] | f(3) }}], [{{ error[name][100] | f(3) }}], [{{ error[name][1000] | f(3) }}],
{% endfor %}
)

A larger budget delays the crossing but does not prevent it. With 1600 evaluations per orbit, the final error is {{ fine.RK4 | f(4) }}% for RK4 and {{ fine.Leapfrog | f(4) }}% for leapfrog. Any steady drift will in time exceed a bounded oscillation.

== What leapfrog gets wrong
Leapfrog conserves angular momentum up to rounding error, because every kick points towards the star. It does not conserve the direction of the long axis. The computed ellipse rotates by {{ precession | f(3) }} degrees per orbit, or {{ (1000 * precession) | f(0) }} degrees over the whole run. This false precession could be mistaken for a physical effect.

Leapfrog also loses accuracy on very eccentric orbits. At eccentricity 0.8, its energy error rises to {{ eccentric | f(2) }}% with the same budget. The fixed step is then too long to resolve the close passage.

= Discussion
The best integrator depends on the length of the simulation. RK4 suits short arcs that need precise positions, such as a single flyby. Leapfrog suits long runs in which the size and shape of the orbit matter more than the exact position. A test over one orbit gives the wrong ranking for a study of stability.

Our experiment has clear limits. It covers one planet, a conservative force and a fixed step. Friction or tides remove the conservation law that leapfrog exploits. Adaptive steps help with close encounters, but simple step control destroys the symplectic property. We did not test symplectic methods of higher order, which combine both advantages at a higher cost per step.

= Conclusion
We compared four integrators on the Kepler problem at equal computing cost. The energy errors of Euler, midpoint and RK4 all grow with time. Leapfrog keeps its energy error below 0.02% for 1000 orbits with one force evaluation per step. Long simulations should prefer a method that preserves the geometry of the motion. A small energy error does not prove that an orbit is right, so simulations should also monitor precession.

#references(
  [L. Verlet. Computer "experiments" on classical fluids. I. _Physical Review_ 159, 98–103, 1967.],
  [E. Hairer, C. Lubich and G. Wanner. _Geometric Numerical Integration_. Springer, 2006.],
)
