//! Marbles as rapier's rigid bodies, with the rolling friction that it lacks and the push of boosters.

use isocade_engine::TICK_SECONDS;
use isocade_engine::prelude::*;
use rapier3d::dynamics::{CoefficientCombineRule, IntegrationParameters, RigidBodyBuilder, RigidBodyHandle};
use rapier3d::geometry::{ColliderBuilder, ColliderHandle, NarrowPhase};
use rapier3d::math::Pose;
use rapier3d::parry::query::{DefaultQueryDispatcher, QueryDispatcher};
use rapier3d::pipeline::PhysicsWorld;

use super::contacts::CourseContacts;
use super::tuning::*;
use super::{Fate, Marble, Track, course};

const STEP_SECONDS: f32 = TICK_SECONDS / STEPS_PER_TICK as f32;
/// The moment of inertia of a solid ball, over its mass and the square of its radius.
const INERTIA: f32 = 0.4;
/// A marble that rises faster than this is climbing.
const CLIMBING_M_S: f32 = 0.3;
/// Half the side of the box that stands for the course.
const COURSE_HALF_SIDE_M: f32 = 250.0;

/// Whether rolling costs energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resistance {
    /// As in a race.
    Rolling,
    /// The same for every marble, wherever it lies in the field.
    Even,
    /// As in a textbook.
    None,
}

/// What happened to one marble's body in the latest tick, in metres a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Felt {
    /// The impulse from the course.
    pub load: f32,
    /// The hardest impulse of one step from the course.
    pub thud: f32,
    /// The hardest impulse of one step from another marble.
    pub clack: f32,
}

/// A rapier world that follows a list of marbles: it holds those that are rolling.
pub struct Physics {
    track: Track,
    resistance: Resistance,
    world: Box<PhysicsWorld>,
    course: ColliderHandle,
    bodies: [Option<(RigidBodyHandle, ColliderHandle)>; MAX_MARBLES as usize],
}

/// A world's pipelines are only working memory, and it has no joints.
impl Clone for Physics {
    fn clone(&self) -> Self {
        let world = Box::new(PhysicsWorld {
            gravity: self.world.gravity,
            integration_parameters: self.world.integration_parameters,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..PhysicsWorld::default()
        });
        Self { track: self.track.clone(), world, ..*self }
    }
}

impl Physics {
    /// A world with no marbles and no memory.
    pub fn new(track: &Track, resistance: Resistance) -> Self {
        let contacts = CourseContacts(track.clone()).chain(DefaultQueryDispatcher);
        let mut world = Box::new(PhysicsWorld {
            gravity: Vec3::NEG_Y * GRAVITY_M_S2,
            narrow_phase: NarrowPhase::with_query_dispatcher(contacts),
            integration_parameters: IntegrationParameters {
                dt: STEP_SECONDS,
                // Curved walls need fresh normals more than they need substeps.
                num_solver_iterations: 1,
                num_internal_pgs_iterations: 2,
                // The relaxing pass follows the contact point round a spinning marble, sees a gap, and lets it sink.
                num_internal_stabilization_iterations: 0,
                friction_in_bias_pass: true,
                contact_recycling: false,
                contact_clustering: false,
                max_ccd_substeps: 0,
                normalized_max_linear_velocity: TOP_SPEED_M_S,
                ..IntegrationParameters::default()
            },
            ..PhysicsWorld::default()
        });
        let (grip, bounce) = COURSE_GRIP_AND_BOUNCE;
        let course = ColliderBuilder::cuboid(COURSE_HALF_SIDE_M, COURSE_HALF_SIDE_M, COURSE_HALF_SIDE_M)
            .friction(grip)
            .friction_combine_rule(CoefficientCombineRule::Max)
            .restitution(bounce)
            .restitution_combine_rule(CoefficientCombineRule::Min);
        let course = world.insert_collider(course, None);
        Self { track: track.clone(), resistance, world, course, bodies: Default::default() }
    }

    /// Moves the rolling ones of `marbles` on by a tick.
    pub fn tick(&mut self, marbles: &mut [Marble]) -> [Felt; MAX_MARBLES as usize] {
        self.enrol(marbles);
        let mut felt = [Felt::default(); MAX_MARBLES as usize];
        for _ in 0..STEPS_PER_TICK {
            self.world.step();
            self.feel(&mut felt);
        }
        let front = front_two_m(marbles).filter(|_| self.resistance == Resistance::Rolling);
        for ((marble, felt), handles) in marbles.iter_mut().zip(felt).zip(self.bodies) {
            let Some((handle, _)) = handles else { continue };
            let body = &mut self.world.bodies[handle];
            (marble.position, marble.rotation) = (body.translation(), *body.rotation());
            (marble.velocity, marble.spin) = (body.linvel(), body.angvel());
            if felt.load > 0.0 {
                push(&self.track, marble);
                if self.resistance != Resistance::None {
                    resist(&self.track, marble, felt.load, dust(marble, front));
                }
                body.set_linvel(marble.velocity, false);
                body.set_angvel(marble.spin, false);
            }
        }
        felt
    }

    /// Gives a body to each marble that has set off, and takes it from each that is out or in a mechanism.
    fn enrol(&mut self, marbles: &[Marble]) {
        for (number, (marble, handles)) in marbles.iter().zip(&mut self.bodies).enumerate() {
            if marble.fate != Fate::Rolling || marble.ride.is_some() {
                if let Some((body, _)) = handles.take() {
                    self.world.remove_body(body);
                }
            } else if handles.is_none() {
                let body = RigidBodyBuilder::dynamic()
                    .pose(Pose::from_parts(marble.position, marble.rotation))
                    .linvel(marble.velocity)
                    .angvel(marble.spin)
                    .allow_fast_rotation(true)
                    .gyroscopic_forces_enabled(false)
                    .can_sleep(false);
                let (grip, bounce) = GLASS_GRIP_AND_BOUNCE;
                let ball =
                    ColliderBuilder::ball(MARBLE_RADIUS_M).mass(1.0).friction(grip).restitution(bounce);
                *handles = Some(self.world.insert(body, ball.user_data(number as u128)));
            }
        }
    }

    fn feel(&self, felt: &mut [Felt]) {
        for pair in self.world.narrow_phase.contact_pairs().filter(|pair| pair.has_any_active_contact()) {
            let impulse = pair.total_impulse_magnitude();
            let colliders = [pair.collider1, pair.collider2];
            for collider in colliders.into_iter().filter(|&collider| collider != self.course) {
                let felt = &mut felt[self.world.colliders[collider].user_data as usize];
                if colliders.contains(&self.course) {
                    felt.load += impulse;
                    felt.thud = felt.thud.max(impulse);
                } else {
                    felt.clack = felt.clack.max(impulse);
                }
            }
        }
    }
}

/// Boosters, springboards and merges drive a marble as a motorised roller would: up to their own speed, and straight.
fn push(track: &Track, marble: &mut Marble) {
    let Some((index, piece)) = course::piece_around(track, marble.position) else { return };
    let Some((forward, speed)) = track.design(index).drive(piece.to_local(marble.position)) else { return };
    let forward = piece.heading.rotate(forward);
    let gain = forward * (speed - marble.velocity.dot(forward)).clamp(0.0, PUSH_M_S2 * TICK_SECONDS);
    let sideways = forward.cross(Vec3::Y);
    let gain = gain - sideways * marble.velocity.dot(sideways) * ROLLER_GRIP;
    marble.velocity += gain;
    marble.spin += Vec3::Y.cross(gain) / MARBLE_RADIUS_M;
}

/// How far the first two marbles that are still running have to go.
fn front_two_m(marbles: &[Marble]) -> Option<(f32, f32)> {
    let running = marbles.iter().filter(|it| it.fate == Fate::Rolling && !it.is_done() && !it.is_on_sand());
    let nearer = |(first, second): (f32, f32), it: &Marble| {
        (first.min(it.remaining_m), second.min(first.max(it.remaining_m)))
    };
    Some(running.fold((f32::MAX, f32::MAX), nearer)).filter(|&(_, second)| second < f32::MAX)
}

/// How much dust lies in the way of `marble`: see [`LEADER_DUST`].
fn dust(marble: &Marble, front: Option<(f32, f32)>) -> f32 {
    // A climb is always swept, so that a hill which one marble can take, all can.
    let Some((first, second)) = front.filter(|_| marble.velocity.y < CLIMBING_M_S) else { return 1.0 };
    let behind_m = marble.remaining_m - first;
    let (most, gap_m) =
        if behind_m <= 0.0 { (LEADER_DUST, second - first) } else { (STRAGGLER_DUST, behind_m) };
    math::lerp(1.0, most, math::progress(gap_m, 0.0, BREAKAWAY_M))
}

/// Rolling friction: a torque against the spin, in proportion to the load.
fn resist(track: &Track, marble: &mut Marble, load: f32, dust: f32) {
    let piece = course::piece_around(track, marble.position);
    let surface = match piece {
        _ if marble.is_on_sand() => SAND_ROLLING,
        Some((_, piece)) if course::is_in_bowl(piece, marble.position) => BOWL_ROLLING,
        _ => TRACK_ROLLING * dust.min(1.0),
    };
    let friction = surface + ROLLING_PER_SPEED_SQUARED * dust * marble.velocity.length_squared();
    marble.spin = marble.spin.move_towards(Vec3::ZERO, friction * load / (INERTIA * MARBLE_RADIUS_M));
}
