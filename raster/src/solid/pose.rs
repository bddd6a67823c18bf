//! Where an instance stands.

use std::ops::Mul;

use glam::{Affine3A, Mat3, Quat, Vec3};

/// An affine placement. Turns are about the instance's own origin and the world's axes, in the order written;
/// scales are along its own axes. A `Vec3` or an `Affine3A` is accepted wherever a pose is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub(super) matrix: Mat3,
    pub(super) position: Vec3,
}

impl Pose {
    /// As modelled.
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    /// Upright at `position`.
    pub const fn at(position: Vec3) -> Self {
        Self { matrix: Mat3::IDENTITY, position }
    }

    /// Turned by any rotation.
    pub fn rotated(self, rotation: Quat) -> Self {
        Self { matrix: Mat3::from_quat(rotation) * self.matrix, ..self }
    }

    /// Turned about X: a quarter turn takes +Y to +Z.
    pub fn turned_x(self, radians: f32) -> Self {
        Self { matrix: Mat3::from_rotation_x(radians) * self.matrix, ..self }
    }

    /// Turned about the vertical: a quarter turn takes +Z to +X.
    pub fn turned_y(self, radians: f32) -> Self {
        Self { matrix: Mat3::from_rotation_y(radians) * self.matrix, ..self }
    }

    /// Turned about Z: a quarter turn takes +X to +Y.
    pub fn turned_z(self, radians: f32) -> Self {
        Self { matrix: Mat3::from_rotation_z(radians) * self.matrix, ..self }
    }

    /// Turned about the vertical so that the model's front, +Z, points along `direction`.
    pub fn facing(self, direction: Vec3) -> Self {
        self.turned_y(libm::atan2f(direction.x, direction.z))
    }

    /// Enlarged by `factor`.
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec3::splat(factor))
    }

    /// Enlarged by a factor on each axis. A negative one mirrors.
    pub fn stretched(self, factors: Vec3) -> Self {
        let Mat3 { x_axis, y_axis, z_axis } = self.matrix;
        Self { matrix: Mat3::from_cols(x_axis * factors.x, y_axis * factors.y, z_axis * factors.z), ..self }
    }

    /// Squash and stretch: `height` times as tall, with the same volume.
    pub fn squashed(self, height: f32) -> Self {
        let width = 1.0 / height.sqrt();
        self.stretched(Vec3::new(width, height, width))
    }

    /// Where a point of the model ends up.
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.matrix * local + self.position
    }

    /// Whether it turns a shape inside out.
    pub(super) fn mirrors(&self) -> bool {
        self.matrix.determinant() < 0.0
    }

    /// What the pose does to normals, up to a positive factor. Unlike the inverse, it exists for a flattened pose.
    pub(super) fn normal_matrix(&self) -> Mat3 {
        let Mat3 { x_axis, y_axis, z_axis } = self.matrix;
        let cofactors = Mat3::from_cols(y_axis.cross(z_axis), z_axis.cross(x_axis), x_axis.cross(y_axis));
        let size = (cofactors.abs() * Vec3::ONE).element_sum();
        cofactors * (if self.mirrors() { -1.0 } else { 1.0 } / size)
    }
}

/// `body * limb` places a limb that is posed relative to a body.
impl Mul for Pose {
    type Output = Self;

    fn mul(self, child: Self) -> Self {
        Self { matrix: self.matrix * child.matrix, position: self.point(child.position) }
    }
}

impl From<Vec3> for Pose {
    fn from(position: Vec3) -> Self {
        Self::at(position)
    }
}

impl From<Affine3A> for Pose {
    fn from(transform: Affine3A) -> Self {
        Self { matrix: transform.matrix3.into(), position: transform.translation.into() }
    }
}
