//! What stands on the walls. It is carved with them, so it costs a frame nothing.

use isocade_engine::math::noise;
use isocade_engine::prelude::*;

use super::Mason;
use crate::rules::Symbol;
use crate::view::sprites;
use crate::view::theme::{Depth, Texel};

impl Mason<'_> {
    /// Stands ornaments on walls with wall behind and before them, where they hide no floor and meet no torch.
    pub(super) fn furnish(&self, texels: &mut [Texel], area: Rect) {
        let names = match self.depth {
            Depth::Crypt => ["headstone", "candles", "urn"],
            Depth::Cistern => ["mushrooms", "fern", "barrel"],
            Depth::Forge => ["anvil", "crystals", "ingots"],
        };
        let ornaments = names.map(|name| sprites::ornament(name, self.lattice.zoom));
        let spots = self.grid.find(Symbol::Wall).filter(|&wall| {
            (wall.x + wall.y) % 2 == 0
                && noise(wall.y, wall.x) < 0.8
                && [-1, 1].iter().all(|&way| !self.grid.is_open(wall + ivec2(0, way)))
                && [vec2(0.3, 0.3), vec2(0.7, 0.3), vec2(0.3, 0.7), vec2(0.7, 0.7)]
                    .iter()
                    .all(|&near| !self.is_in_basin(wall.as_vec2() + near))
        });
        for (wall, sprite) in spots.zip(ornaments.iter().cycle()) {
            let foot = self.lattice.project(wall.as_vec2() + vec2(0.5, 0.66));
            let corner = sprites::corner(sprite, foot) - ivec2(0, self.lattice.wall_height);
            let patch = Rect::new(corner.x, corner.y, sprite.width(), sprite.height()).intersection(area);
            for y in patch.y..patch.bottom() {
                for x in patch.x..patch.right() {
                    let texel = &mut texels[((y - area.y) * area.w + x - area.x) as usize];
                    *texel =
                        Texel::painted(sprite.row(y - corner.y)[(x - corner.x) as usize]).unwrap_or(*texel);
                }
            }
        }
    }
}
