//! The café in its street, at one moment.

use isocade_engine::palette::{BLUE, GOLD, NIGHT};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;
use isocade_engine::raster::solid::{Camera, Layer, Light, Spot, DepthBuffer};

use super::street::Vista;
use super::things::Things;
use super::wardrobe::Wardrobe;
use super::{cast, details, fittings, props, room, signs, square, street, vehicles};
use crate::desk::Desk;
use crate::floor::{SIZE, WALL_HEIGHT, above};
use crate::rules::{Business, Event, Outcome, Supply, Upgrade, Weather};
use crate::show::Show;

pub const LIGHT: Light = Light { shadow: Color::hex(0x9c7c98), ..Light::LAMP };
/// Animation repeats after this many ticks, so that its time stays exact in a float.
const CYCLE_TICKS: u32 = 1 << 18;

/// All that the picture of the world depends on.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub time: f32,
    pub dusk: f32,
    pub weather: Weather,
    pub event: Option<Event>,
    pub accepted: bool,
    pub has_cat: bool,
    /// The percentage of the visitors that the rival takes, if there is one.
    pub rival: Option<u32>,
    pub owned: [bool; 5],
    /// How full each shelf is, from 0 to 1.
    pub shelves: [f32; 3],
    /// The day on show, and the time in it.
    pub show: Option<(&'a Show, f32)>,
    /// Once the game is over, whether it was won.
    pub is_won: Option<bool>,
}

impl<'a> Moment<'a> {
    pub fn of(business: &Business, desk: &'a Desk, canvas: &Canvas) -> Self {
        let figures = desk.figures(business);
        let morning = business.almanac.on(figures.day);
        let outcome = business.books.outcome.filter(|_| desk.show.is_none());
        Self {
            time: canvas.time(desk.clock % CYCLE_TICKS),
            dusk: desk.dusk,
            weather: morning.weather,
            event: morning.event,
            accepted: figures.accepted,
            has_cat: business.books.has_cat,
            rival: business.almanac.rivalry(figures.day, figures.reputation).map(|it| it.percent_taken),
            owned: Upgrade::ALL.map(|it| business.owns(it)),
            shelves: Supply::ALL.map(|it| (figures.stock[it] as f32 / business.shelf(it) as f32).min(1.0)),
            show: desk.show.as_ref().map(|show| (show, canvas.time(show.ticks))),
            is_won: outcome.map(|outcome| outcome == Outcome::Won),
        }
    }

    pub fn owns(&self, upgrade: Upgrade) -> bool {
        self.owned[upgrade as usize]
    }
}

#[derive(Debug, Default)]
pub struct World {
    day: Picture<(Weather, Vista)>,
    evening: Picture<Vista>,
    room: Layer,
    plant: room::Plant,
    depth_buffer: DepthBuffer,
    wardrobe: Wardrobe,
}

impl World {
    pub fn draw(&mut self, moment: &Moment, things: &Things, camera: &Camera, image: &mut Image) {
        self.draw_street(moment, camera, image);
        let rainfall = 1.0 - moment.dusk;
        let is_open_air = |point| !is_indoors(camera, point);
        // What falls behind the room shows through its window and door.
        street::downfall(image, moment.weather, moment.time, rainfall, |point| !is_open_air(point));

        let is_snowy = moment.weather == Weather::Snow;
        let flags = moment.owned.into_iter().chain([is_snowy, moment.rival.is_some()]).map(u8::from);
        let revision = math::stable_hash(flags.chain(moment.event.map(|event| event as u8)));
        let frame = image.size();
        self.room.update(revision, frame, camera, &LIGHT, |scene| {
            room::draw(scene, &self.plant, is_snowy);
            fittings::draw(scene, moment.owned);
            props::draw(scene, moment.event);
            // The bicycle would hide the van's queue.
            let parked = match moment.rival {
                Some(_) => vehicles::van().posed(square::spot(frame)),
                None => vehicles::bicycle().at(8.85, room::PAVEMENT, 0.1),
            };
            room::place(scene, parked);
        });
        let mut scene = self.depth_buffer.begin_with(&self.room, image, camera, &LIGHT);
        if matches!(moment.weather, Weather::Sun | Weather::Heat) && moment.dusk < 1.0 {
            room::sunshine(&mut scene, 1.0 - moment.dusk);
        }
        if moment.dusk > 0.0 {
            for (middle, width, depth) in [(vec2(8.6, 3.6), 2.2, 8.0), (vec2(3.5, 7.1), 7.4, 1.0)] {
                let pavement = Spot::rectangle(above(middle, room::PAVEMENT + 0.01), width, depth, 0.6);
                scene.shadow(pavement.reach(0.2, 0.0).strength(moment.dusk));
            }
        }
        details::draw(moment, things, &mut scene);
        cast::draw(moment, things, &mut self.wardrobe, &mut scene);
        image.glow(camera.project(props::LANTERN), Vec2::splat(26.0), GOLD[4].faded(0.55 * moment.dusk));
        street::downfall(image, moment.weather, moment.time, rainfall, is_open_air);
        signs::draw(moment, things, camera, image);
    }

    fn draw_street(&mut self, moment: &Moment, camera: &Camera, image: &mut Image) {
        let size = image.size();
        // In an upright frame the room leaves no space at its sides, so the houses look over its roof.
        let horizon = camera.pixel(vec3(0.0, 0.0, SIZE.y)).y - if size.y > size.x { 84 } else { 22 };
        let vista =
            Vista { horizon, landmark: camera.pixel(square::spot(size)), has_van: moment.rival.is_some() };
        if moment.dusk < 1.0 {
            let key = (moment.weather, vista);
            image.copy_from(
                self.day.get(size, key, |it| street::paint(it, Some(moment.weather), vista)),
                IVec2::ZERO,
            );
        } else {
            image.clear(NIGHT[0]);
        }
        if moment.dusk > 0.0 {
            let evening = self.evening.get(size, vista, |it| street::paint(it, None, vista));
            image.blit_with(evening, IVec2::ZERO, Blit { opacity: moment.dusk, ..Blit::default() });
        }
        if !vista.has_van && moment.weather != Weather::Snow {
            square::spray(image, vista.landmark.as_vec2(), moment.time, BLUE[5].mix(NIGHT[4], moment.dusk));
        }
    }
}

/// Whether a pixel lies over the room's floor or walls, where no rain falls.
fn is_indoors(camera: &Camera, pixel: Vec2) -> bool {
    let [left, right, back, front] =
        [vec3(0.0, 0.0, SIZE.y), vec3(SIZE.x, 0.0, 0.0), Vec3::Y * WALL_HEIGHT, vec3(SIZE.x, 0.0, SIZE.y)]
            .map(|corner| camera.project(corner));
    let (top, bottom) = (back.y + (pixel.x - back.x).abs() / 2.0, front.y - (pixel.x - front.x).abs() / 2.0);
    (left.x..right.x).contains(&pixel.x) && (top..bottom).contains(&pixel.y)
}
