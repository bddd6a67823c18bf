//! The life of particles, observed through what they draw.

use glam::{Vec2, vec2};
use isocade_raster::flat::{Growth, Particle, Particles, Shape};
use isocade_raster::{Color, Image};

fn speck(x: f32, y: f32) -> Particle {
    Particle { position: vec2(x, y), size: 1.0, ..Particle::default() }
}

fn pool_after(particle: Particle, ticks: u32) -> Particles {
    let mut pool = Particles::default();
    pool.emit(particle);
    (0..ticks).for_each(|_| pool.tick());
    pool
}

fn picture(pool: &Particles, fraction: f32) -> Image {
    let mut image = Image::new(64, 64);
    pool.draw(&mut image, Vec2::ZERO, fraction);
    image
}

fn lit(pool: &Particles, fraction: f32) -> Vec<(usize, usize)> {
    let image = picture(pool, fraction);
    (0..64 * 64).filter(|&i| image.pixels()[i] != 0).map(|i| (i % 64, i / 64)).collect()
}

#[test]
fn motion_is_interpolated_between_ticks() {
    let thrown = Particle { velocity: vec2(16.0, 0.0), drag: 0.5, gravity: 4.0, ..speck(0.5, 0.5) };
    assert_eq!(lit(&pool_after(thrown, 0), 0.0), [(0, 0)]);
    assert_eq!([0.0, 0.5, 1.0].map(|at| lit(&pool_after(thrown, 2), at)[0]), [(8, 4), (10, 7), (12, 10)]);
}

#[test]
fn a_particle_lasts_its_life() {
    let brief = Particle { life_ticks: 3, ..speck(0.0, 0.0) };
    assert_eq!(pool_after(brief, 2).len(), 1);
    assert!(pool_after(brief, 3).is_empty());
    assert!(pool_after(speck(f32::NAN, 0.0), 0).is_empty());
    assert!(pool_after(Particle { velocity: Vec2::MAX, ..brief }, 2).is_empty());
}

#[test]
fn the_oldest_gives_way() {
    let (mut pool, mut none) = (Particles::with_capacity(2), Particles::with_capacity(0));
    for x in [1.5, 2.5, 3.5] {
        pool.emit(speck(x, 0.5));
        none.emit(speck(x, 0.5));
    }
    assert_eq!(lit(&pool, 1.0), [(2, 0), (3, 0)]);
    assert!(none.is_empty());
}

#[test]
fn size_and_colour_follow_age() {
    let chip = Particle { shape: Shape::Square, size: 8.0, life_ticks: 10, ..speck(20.0, 20.0) };
    let areas = |growth| [0, 5, 9].map(|age| lit(&pool_after(Particle { growth, ..chip }, age), 1.0).len());
    assert_eq!(
        [Growth::Steady, Growth::Shrink, Growth::Grow].map(areas),
        [[64; 3], [64, 36, 4], [1, 36, 64]]
    );

    let middle = |particle, ticks| picture(&pool_after(particle, ticks), 1.0).row(20)[20];
    assert_eq!(middle(Particle { end_color: Color::BLACK, ..chip }, 5), 0xff7f_7f7f);
    assert_eq!([middle(chip, 5), middle(chip, 8)], [0xffff_ffff, 0x9999_9999]);
}

#[test]
fn a_spark_trails_behind_its_motion() {
    let spark = Particle { shape: Shape::Spark, size: 3.0, velocity: vec2(5.0, 0.0), ..speck(9.5, 0.5) };
    assert_eq!(lit(&pool_after(spark, 0), 1.0), [(7, 0), (8, 0), (9, 0)]);
}

#[test]
fn every_shape_shows_at_every_size() {
    use Shape::*;
    for shape in [Dot, Soft, Square, Spark, Star, Ring, Confetti, Heart, Flake] {
        for size in 1..=50 {
            let pixels = lit(&pool_after(Particle { shape, size: size as f32, ..speck(32.0, 32.0) }, 0), 1.0);
            assert!((1..=size * size).contains(&pixels.len()), "{shape:?} at {size}");
        }
    }
}

#[test]
fn a_loaded_pool_carries_on_alike() {
    let mut pool = pool_after(Particle { velocity: vec2(1.3, 0.7), drag: 0.03, ..speck(0.1, 0.2) }, 4);
    let mut loaded: Particles = serde_json::from_str(&serde_json::to_string(&pool).unwrap()).unwrap();
    pool.tick();
    loaded.tick();
    assert_eq!(loaded, pool);
}
