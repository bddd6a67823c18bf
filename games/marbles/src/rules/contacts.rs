//! Lets rapier collide marbles with the course's exact surfaces.
//!
//! To rapier the whole course is one fixed box. When a marble is tested against that box, this dispatcher
//! answers with the surfaces round the marble. So a contact lives on from one piece to the next, a world is built
//! in constant time, and a step costs the same on any track.

use arrayvec::ArrayVec;
use rapier3d::geometry::{ContactData, ContactManifold, ContactManifoldData};
use rapier3d::math::{Pose, Vector};
use rapier3d::parry::query::details::NormalConstraints;
use rapier3d::parry::query::{
    ClosestPoints, Contact, ContactManifoldsWorkspace, NonlinearRigidMotion, PersistentQueryDispatcher,
    QueryDispatcher, ShapeCastHit, ShapeCastOptions, ShapeDistance, ShapeIntersection, TrackedContact,
    Unsupported,
};
use rapier3d::parry::shape::{PackedFeatureId, Shape};

use super::touch::Touch;
use super::tuning::MARBLE_RADIUS_M;
use super::{Track, course};

/// The most surfaces that one marble touches at once.
const SLOTS: usize = 3;
/// Surfaces are reported from this far off, which is more than a step's travel.
const LOOKAHEAD_M: f32 = 0.09;
/// Surfaces whose normals agree this well are one: the two sides of a seam.
const SAME_SURFACE_COS: f32 = 0.999;
/// A contact whose normal has turned less than this since the last step is the same contact.
const SAME_CONTACT_COS: f32 = 0.9;

type Answer<T> = Result<T, Unsupported>;

/// Answers for marble against course, and leaves the rest to the next dispatcher in the chain.
pub struct CourseContacts(pub Track);

impl CourseContacts {
    fn nearest(&self, center: Vector) -> ArrayVec<Touch, SLOTS> {
        let mut touches = ArrayVec::<Touch, SLOTS>::new();
        course::touch(&self.0, center, MARBLE_RADIUS_M + LOOKAHEAD_M, &mut |touch| {
            let twin = touches.iter().position(|other| other.normal.dot(touch.normal) > SAME_SURFACE_COS);
            match twin.or(touches.is_full().then_some(SLOTS - 1)) {
                Some(index) if touch.distance < touches[index].distance => touches[index] = touch,
                Some(_) => {}
                None => touches.push(touch),
            }
            touches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        });
        touches
    }
}

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for CourseContacts {
    fn contact_manifolds(
        &self,
        second_in_first: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        _prediction: f32,
        manifolds: &mut Vec<ContactManifold>,
        _workspace: &mut Option<ContactManifoldsWorkspace>,
    ) -> Answer<()> {
        let flipped = second.as_cuboid().is_some();
        if !flipped && first.as_cuboid().is_none() {
            return Err(Unsupported);
        }
        let marble = if flipped { second_in_first.inverse() } else { *second_in_first };
        // Rapier's solver refers to manifolds by their place, so there are always the same few.
        manifolds.resize_with(SLOTS, ContactManifold::new);
        let mut touches = self.nearest(marble.translation);
        let mut slots = [None; SLOTS];
        for (slot, manifold) in slots.iter_mut().zip(manifolds.iter_mut()) {
            let normal = if flipped { manifold.local_n2 } else { manifold.local_n1 };
            let same = touches.iter().position(|touch| touch.normal.dot(normal) > SAME_CONTACT_COS);
            *slot = same.filter(|_| !manifold.points.is_empty()).map(|index| touches.remove(index));
            if slot.is_none() {
                manifold.points.clear();
            }
        }
        for (slot, manifold) in slots.into_iter().zip(manifolds) {
            let Some(Touch { normal, distance }) = slot.or_else(|| touches.pop()) else { continue };
            let inward = marble.rotation.inverse() * -normal;
            let (on_course, on_marble) = (marble.translation - normal * distance, inward * MARBLE_RADIUS_M);
            let (face, gap) = (PackedFeatureId::face(0), distance - MARBLE_RADIUS_M);
            let contact = TrackedContact::flipped(on_course, on_marble, face, face, gap, flipped);
            match manifold.points.first_mut() {
                Some(point) => point.copy_geometry_from(contact),
                None => manifold.points.push(contact),
            }
            (manifold.local_n1, manifold.local_n2) =
                if flipped { (inward, normal) } else { (normal, inward) };
        }
        Ok(())
    }

    fn contact_manifold_convex_convex(
        &self,
        _: &Pose,
        _: &dyn Shape,
        _: &dyn Shape,
        _: Option<&dyn NormalConstraints>,
        _: Option<&dyn NormalConstraints>,
        _: f32,
        _: &mut ContactManifold,
    ) -> Answer<()> {
        Err(Unsupported)
    }
}

/// Stepping a world with no sensors and no swept collisions asks none of these.
impl QueryDispatcher for CourseContacts {
    fn intersection_test(&self, _: &Pose, _: &dyn Shape, _: &dyn Shape) -> Answer<ShapeIntersection> {
        Err(Unsupported)
    }

    fn distance(&self, _: &Pose, _: &dyn Shape, _: &dyn Shape) -> Answer<ShapeDistance> {
        Err(Unsupported)
    }

    fn contact(&self, _: &Pose, _: &dyn Shape, _: &dyn Shape, _: f32) -> Answer<Option<Contact>> {
        Err(Unsupported)
    }

    fn closest_points(&self, _: &Pose, _: &dyn Shape, _: &dyn Shape, _: f32) -> Answer<ClosestPoints> {
        Err(Unsupported)
    }

    fn cast_shapes(
        &self,
        _: &Pose,
        _: Vector,
        _: &dyn Shape,
        _: &dyn Shape,
        _: ShapeCastOptions,
    ) -> Answer<Option<ShapeCastHit>> {
        Err(Unsupported)
    }

    fn cast_shapes_nonlinear(
        &self,
        _: &NonlinearRigidMotion,
        _: &dyn Shape,
        _: &NonlinearRigidMotion,
        _: &dyn Shape,
        _: f32,
        _: f32,
        _: bool,
    ) -> Answer<Option<ShapeCastHit>> {
        Err(Unsupported)
    }
}
