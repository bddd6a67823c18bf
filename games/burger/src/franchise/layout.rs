//! Where things are: the yard under its camera, the bars round it, the sheets, the contract and the map.

use isocade_engine::palette::{BLUE, GREEN, STONE};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use isocade_engine::ui::{BUTTON_SIDE, Id};
use serde::{Deserialize, Serialize};

use super::rules::{Cell, Deed, Dish, Farm, Good, Outlet, Position, Purchase, Stage};
use super::text;

pub const MAP: &str = "map";
pub const SIGN: &str = "sign";
pub const CLOSE: &str = "close";
pub const OFFICE: &str = "office";
pub const CONTRACT: &str = "contract";
pub const SPEED: &str = "speed";
/// With the site's number.
pub const SITE: &str = "site-";

/// In tiles, from one lot to the next.
pub const LOT_PITCH: f32 = 2.6;
const FIRST_CELL: Vec3 = vec3(-9.3, 0.0, 2.3);
pub const RESTAURANT: Vec3 = vec3(2.4, 0.0, -7.9);
pub const COUNTER: Vec3 = vec3(2.5, 0.0, -3.8);
pub const QUEUE_HEAD: Vec3 = vec3(3.0, 0.0, -2.6);
pub const ROAD_X: f32 = 10.0;

const GAP: i32 = Screen::MARGIN;
const BAR_PIXELS: i32 = 48;
const SHEET_PIXELS: i32 = 152;
const CONTRACT_SIZE: IVec2 = ivec2(440, 290);
const MAP_COLUMNS: usize = 4;
const PAN_TICKS: f32 = 12.0;

/// What fills the screen. The clock runs only in the yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Page {
    Map,
    /// Before it is signed.
    Contract,
    Yard,
    Lot(usize),
    Office,
    /// The contract, read again.
    Terms,
    Closing,
}

pub struct Places {
    pub screen: Screen,
    pub camera: Camera,
}

impl Places {
    pub fn new(screen: &Screen) -> Self {
        let tile = if screen.safe.w >= 620 { 40.0 } else { 32.0 };
        let middle = ivec2(screen.safe.center().x, screen.safe.bottom() - 172);
        Self { screen: *screen, camera: Camera::isometric(tile).looking_at(Vec3::ZERO, middle) }
    }

    /// The camera, raised so that a lot's sheet does not hide the lot. The sheet covers what that lays bare.
    pub fn camera_over(&self, outlet: &Outlet, page: Page, age: f32) -> Camera {
        let Page::Lot(lot) = page else { return self.camera };
        let hidden = (self.lot(outlet, lot).bottom() + 8 - self.sheet().y).max(0);
        self.camera.panned(ivec2(0, (-hidden as f32 * math::ease_out(age / PAN_TICKS)) as i32))
    }

    pub fn lot(&self, outlet: &Outlet, lot: usize) -> Rect {
        Rect::around(self.camera.pixel(lot_center(outlet, lot)) - ivec2(0, 6), 56, 40)
    }

    /// The lot nearest to a tap, if any is near.
    pub fn lot_at(&self, outlet: &Outlet, point: Vec2) -> Option<usize> {
        let distance = |lot| ((self.lot(outlet, lot).middle() - point) * vec2(1.0, 1.5)).length() as i32;
        (0..outlet.lots.len()).filter(|&lot| distance(lot) < 48).min_by_key(|&lot| distance(lot))
    }

    /// Cash, contract and clock.
    pub fn top_bar(&self) -> Rect {
        let safe = self.screen.safe;
        Rect::new(safe.x + GAP, safe.y + GAP, (self.speed().x - safe.x - 2 * GAP).min(460), 42)
    }

    pub fn speed(&self) -> Rect {
        self.screen.corner(Corner::TopRight, 1)
    }

    /// Where the store counts a good.
    pub fn shelf(&self, outlet: &Outlet, good: Good) -> Rect {
        let before = Good::ALL[..good as usize].iter().filter(|&&good| outlet.site().uses(good)).count();
        let bar = self.top_bar();
        Rect::new(bar.x + 50 * before as i32, bar.bottom() + 3, 48, 24)
    }

    fn bottom_bar(&self) -> Rect {
        let bar = self.screen.safe.inset(GAP).cut_bottom(BAR_PIXELS);
        bar.centered(bar.w.min(560), bar.h)
    }

    pub fn office(&self) -> Rect {
        self.bottom_bar().cut_right(64)
    }

    pub fn dish(&self, outlet: &Outlet, dish: Dish) -> Rect {
        let mut row = self.bottom_bar();
        row.cut_left(BAR_PIXELS + GAP);
        row.cut_right(self.office().w + GAP);
        let (dishes, width) = (outlet.site().dishes(), row.column(0, 4, GAP).w + GAP);
        let row = row.centered(width * dishes.clone().count() as i32 - GAP, row.h);
        Rect {
            x: row.x + width * dishes.take_while(|&other| other != dish).count() as i32,
            w: width - GAP,
            ..row
        }
    }

    pub fn sheet(&self) -> Rect {
        let (bounds, top) = (self.screen.bounds, self.screen.safe.bottom() - SHEET_PIXELS);
        Rect { y: top, h: bounds.bottom() - top, ..bounds }
    }

    /// A sheet's heading, and its row of cards.
    pub fn sheet_parts(&self) -> [Rect; 2] {
        let whole = self.sheet().intersection(self.screen.safe).inset(6);
        let mut cards = whole.centered(whole.w.min(560), whole.h);
        [cards.cut_top(BUTTON_SIDE + 2), cards]
    }

    pub fn contract(&self) -> Rect {
        let mut room = self.screen.safe;
        room.cut_top(BAR_PIXELS);
        room.centered(CONTRACT_SIZE.x.min(room.w), CONTRACT_SIZE.y)
    }

    /// The road winds along three rows.
    pub fn site(&self, stage: Stage) -> IVec2 {
        let (row, place) = (stage.index() / MAP_COLUMNS, stage.index() % MAP_COLUMNS);
        let column = if row % 2 == 0 { place } else { MAP_COLUMNS - 1 - place };
        let step = (self.screen.safe.w - 50).min(580) / MAP_COLUMNS as i32;
        let x = self.screen.safe.center().x + (2 * column as i32 - 3) * step / 2 - 14;
        ivec2(x, self.screen.safe.bottom() - 264 + 80 * row as i32 + [4, -6, 6, -4][column])
    }
}

pub fn cell_center(cell: Cell) -> Vec3 {
    let (across, down) = (cell.place.x as f32, cell.place.y as f32);
    FIRST_CELL + vec3(down + across, 0.0, down - across) * LOT_PITCH / 2.0
}

pub fn lot_center(outlet: &Outlet, lot: usize) -> Vec3 {
    cell_center(outlet.stage.lots()[lot])
}

/// The widget that does `deed`, once the right page is up.
pub fn target(deed: Deed) -> Id {
    match deed {
        Deed::Tend(lot) => Id::new(format_args!("lot-{}", lot + 1)),
        Deed::Build(_, farm) => Id::new(format_args!("build-{}", farm.id())),
        Deed::Improve(_) => Id::new("improve"),
        Deed::Buy(purchase) => Id::new(format_args!("buy-{}", purchase.id())),
        Deed::Toggle(dish) => Id::new(format_args!("menu-{}", dish.id())),
    }
}

/// What the buttons of a page do, from left to right.
pub fn offers(outlet: &Outlet, page: Page) -> impl Iterator<Item = Deed> + Clone + use<> {
    let site = outlet.site();
    let lot = if let Page::Lot(lot) = page { Some(lot) } else { None };
    let farms = Farm::ALL.into_iter().filter(|&farm| site.offers(farm));
    let on_lot = farms.filter_map(move |farm| Some(Deed::Build(lot?, farm))).chain(lot.map(Deed::Improve));
    let in_office = Purchase::ALL.map(Deed::Buy).into_iter().filter(move |_| page == Page::Office);
    on_lot.chain(in_office).chain(site.dishes().map(Deed::Toggle).filter(move |_| page == Page::Yard))
}

pub fn lay_out(
    position: &Position,
    page: Page,
    cursor: usize,
    is_fast: bool,
    places: &Places,
    layout: &mut Layout,
) {
    layout.about(page);
    layout.lesson = None;
    match page {
        Page::Map => lay_out_map(position, places, layout),
        Page::Contract | Page::Terms => lay_out_contract(page, places, layout),
        Page::Yard => lay_out_yard(&position.outlet, cursor, is_fast, places, layout),
        Page::Lot(_) | Page::Office => lay_out_sheet(&position.outlet, page, places, layout),
        Page::Closing => {}
    }
}

fn lay_out_map(position: &Position, places: &Places, layout: &mut Layout) {
    for stage in Stage::all() {
        let rect = Rect::around(places.site(stage), BUTTON_SIDE, BUTTON_SIDE);
        let button = Widget::button(format_args!("{SITE}{}", stage.number()), rect);
        let button = match (position.is_open(stage), position.records.stars_at(stage)) {
            (false, _) => button.look(Look::Round(&STONE)).enabled(false).icon(Icon::Lock),
            (true, 0) => button.look(Look::Round(&GREEN)).label(stage.number()),
            (true, _) => button.look(Look::Round(&BLUE)).label(stage.number()),
        };
        layout.add(if stage == position.outlet.stage { button.first_choice() } else { button });
    }
}

fn lay_out_contract(page: Page, places: &Places, layout: &mut Layout) {
    let (lang, row) = (places.screen.lang, places.contract().inset(10).cut_bottom(BUTTON_SIDE));
    if page == Page::Terms {
        let resume = Widget::button(CLOSE, row.centered(180, row.h)).label(text::RESUME.get(lang));
        return layout.add(resume.color(&GREEN).back().pad(PadButton::L).letter('c'));
    }
    let [map, sign] = [0, 1].map(|column| row.centered(320, row.h).column(column, 2, 8));
    layout.add(Widget::button(MAP, map).icon(Icon::Back).label(text::MAP.get(lang)));
    let sign = Widget::button(SIGN, sign).icon(Icon::Play).label(text::SIGN.get(lang));
    layout.add(sign.color(&GREEN).first_choice().silent());
}

fn lay_out_yard(outlet: &Outlet, cursor: usize, is_fast: bool, places: &Places, layout: &mut Layout) {
    for lot in 0..outlet.lots.len() {
        let widget = Widget::world(target(Deed::Tend(lot)), places.lot(outlet, lot)).focusable(true);
        layout.add(if lot == cursor { widget.first_choice() } else { widget });
    }
    for (dish, digit) in outlet.site().dishes().zip('1'..) {
        let button = Widget::button(target(Deed::Toggle(dish)), places.dish(outlet, dish));
        layout.add(button.look(Look::Custom).letter(digit).silent());
    }
    let contract = Widget::hud(CONTRACT, places.bottom_bar().cut_left(BAR_PIXELS), Icon::Book);
    layout.add(contract.pad(PadButton::L).letter('c'));
    let office = Widget::button(OFFICE, places.office()).look(Look::Custom).focusable(false);
    layout.add(office.pad(PadButton::West).letter('h'));
    let speed = Widget::hud(SPEED, places.speed(), Icon::Skip).pad(PadButton::North).letter('f');
    layout.add(if is_fast { speed.color(&GREEN).selected(true) } else { speed });
}

fn lay_out_sheet(outlet: &Outlet, page: Page, places: &Places, layout: &mut Layout) {
    let ([mut heading, row], offers) = (places.sheet_parts(), offers(outlet, page));
    let close =
        Widget::button(CLOSE, heading.cut_right(BUTTON_SIDE).cut_top(BUTTON_SIDE)).icon(Icon::Close).back();
    // The focus starts on the way out, so that one press too many on a lot buys nothing.
    let is_built = matches!(page, Page::Lot(lot) if outlet.lots[lot].farm.is_some());
    let count = offers.clone().count() as i32;
    let row = row.centered(row.w.min(130 * count), row.h);
    for (column, deed) in (0..).zip(offers) {
        let card = Widget::button(target(deed), row.column(column, count, GAP));
        layout.add(card.look(Look::Custom).enabled(outlet.affords(deed)).silent());
    }
    layout.add(if is_built { close.first_choice() } else { close });
}
