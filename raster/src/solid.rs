//! Three-dimensional drawing: meshes, exact spheres, sprites and shadows under an orthographic camera. Y is up.
//!
//! Build each [`Mesh`] once from [`Shape`]s and keep it with a [`DepthBuffer`]. Each frame, begin a [`Pass`] over
//! the image and draw instances, each with a [`Pose`] and a [`Style`]. Scenery that stays still goes in a [`Layer`],
//! in a [`Mural`] if parts of it change, or in a [`Panorama`] if the view roams over it.
//!
//! ```
//! use glam::{Vec3, vec3};
//! use isocade_raster::solid::{Camera, DepthBuffer, Layer, Light, Mesh, Pose, Shape, Spot, Style};
//! use isocade_raster::{Color, Image};
//!
//! const INK: Color = Color::hex(0x241838);
//!
//! // Kept between frames.
//! let ground = Mesh::new([Shape::cuboid(6.0, 0.5, 6.0).at(0.0, -0.5, 0.0).color(Color::hex(0x6cc24a))]);
//! let snowman = Mesh::new([
//!     Shape::sphere(0.5).at(0.0, 0.45, 0.0),
//!     Shape::sphere(0.35).at(0.0, 1.1, 0.0),
//!     Shape::sphere_with_sides(0.05, 6).at(0.13, 1.2, 0.3).paired().color(INK),
//! ]);
//! let (mut depth_buffer, mut scenery) = (DepthBuffer::default(), Layer::default());
//!
//! // Each frame.
//! let mut frame = Image::new(640, 360);
//! let camera = Camera::isometric(48.0).looking_at(Vec3::ZERO, frame.bounds().center());
//! scenery.update(0, frame.size(), &camera, &Light::DAY, |scene| scene.mesh(&ground, Vec3::ZERO, Style::FLAT));
//! let mut scene = depth_buffer.begin_with(&scenery, &mut frame, &camera, &Light::DAY);
//! scene.shadow(Spot::round(Vec3::ZERO, 0.7));
//! scene.mesh(&snowman, Pose::IDENTITY.turned_y(0.6).squashed(0.9), Style::TOON.outline(INK));
//! scene.sphere(vec3(2.0, 0.5, 0.0), 0.5, Style::JELLY.tint(Color::hex(0xff4070)).outline(INK));
//!
//! // Picking undoes projection.
//! let under_pointer = camera.pick(camera.project(vec3(2.0, 0.0, 1.0)), 0.0).unwrap();
//! assert!(under_pointer.distance(vec3(2.0, 0.0, 1.0)) < 1e-3);
//! ```
//!
//! Drawing is immediate, against a buffer of integer depth keys. Flat faces are lit once and write their colour.
//! Smooth faces write their normal into the image, and a pass over just that area lights the pixels that survived.
//! Every kernel works on eight lanes at every vector level, so all give the same pixels. `docs/rendering.md` has the
//! arithmetic and its limits.

mod billboard;
mod camera;
mod column;
mod edges;
mod ellipsoid;
mod impostor;
mod instance;
mod lanes;
mod layer;
mod mesh;
mod mural;
mod outline;
mod panorama;
mod pass;
mod pose;
mod primitives;
mod shade;
mod shape;
mod small;
mod smooth;
mod spans;
mod spot;
mod style;
mod sweep;
mod target;

pub use billboard::Billboard;
pub use camera::{Camera, Ray};
pub use impostor::{Flipbook, Impostor};
pub use layer::Layer;
pub use mesh::Mesh;
pub use mural::Mural;
pub use panorama::Panorama;
pub use pass::Pass;
pub use pose::Pose;
pub use shape::Shape;
pub use spot::Spot;
pub use style::{Light, Style};
pub use target::DepthBuffer;
