//! Where things go on the screen.
//!
//! The dungeon is turned only 14 degrees from square, not the usual 45. Two faces of each wall show, yet
//! rows still run across and columns up, so no direction is in doubt. Cells never shrink: a board that does
//! not fit scrolls.

pub mod widgets;

use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::rules::Position;

const STATUS_SIZE: IVec2 = ivec2(248, 36);
const NOTICE_SIZE: IVec2 = ivec2(112, 24);
const LESSON_HEIGHT: i32 = 28;
/// How far the glyph of a key or pad button stands above its button.
pub const BADGE_RISE: i32 = 10;
/// Portrait frames this tall have room for a large map and large buttons.
const TALL_FRAME: i32 = 620;

/// How the window shows the board: the option `view`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Dungeon,
    Ascii,
}

/// The projection of the board into world pixels. Whole-pixel steps give every cell the same outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    /// From one column to the next.
    pub across: IVec2,
    /// From one row to the next.
    pub down: IVec2,
    pub wall_height: i32,
    /// Which size of sprites it takes: 1 or 2.
    pub zoom: i32,
}

impl Lattice {
    /// A classic board just fits a frame of 640x360.
    pub const COMPACT: Self = Self { across: ivec2(28, 4), down: ivec2(-7, 21), wall_height: 8, zoom: 1 };
    /// A classic board fills the height of a tall phone, and a cell fits a finger.
    const ROOMY: Self = Self { across: ivec2(48, 6), down: ivec2(-12, 36), wall_height: 14, zoom: 2 };

    fn square(cell: IVec2) -> Self {
        Self { across: ivec2(cell.x, 0), down: ivec2(0, cell.y), wall_height: 0, zoom: 1 }
    }

    /// The world pixel of a point in cells, where a cell's coordinates are its top left corner.
    pub fn project(self, point: Vec2) -> Vec2 {
        self.across.as_vec2() * point.x + self.down.as_vec2() * point.y
    }

    /// The inverse of [`project`](Self::project).
    #[inline]
    pub fn unproject(self, pixel: Vec2) -> Vec2 {
        let (across, down) = (self.across.as_vec2(), self.down.as_vec2());
        vec2(pixel.perp_dot(down), across.perp_dot(pixel)) / across.perp_dot(down)
    }

    /// The world pixel in the middle of a cell, or of a place between cells.
    pub fn middle(self, cell: Vec2) -> Vec2 {
        self.project(cell + 0.5)
    }

    /// The corners of a square on the floor that reaches `half` a cell from the pixel `middle`.
    pub fn square_round(self, middle: Vec2, half: f32) -> [Vec2; 4] {
        [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)]
            .map(|it| middle + self.project(it * half))
    }

    pub fn cell_size(self) -> IVec2 {
        ivec2(self.across.x, self.down.y)
    }

    /// The world pixels that a board of `size` covers.
    fn extent(self, size: IVec2) -> Rect {
        let (across, down) = (self.across * size.x, self.down * size.y);
        Rect::new(down.x, -self.wall_height, across.x - down.x, across.y + down.y + self.wall_height)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub view: View,
    pub lattice: Lattice,
    /// The part of the frame that the board is centred or scrolled in.
    pub window: Rect,
    pub status: Rect,
    pub wait: Rect,
    pub bomb: Rect,
    /// The button that opens the guide to the dungeon.
    pub guide: Option<Rect>,
    /// The overview of a board that scrolls.
    pub map: Option<Rect>,
    /// The key to the ASCII board.
    pub legend: Rect,
    pub lesson: Rect,
    extent: Rect,
    bounds: Rect,
    safe: Rect,
}

impl Places {
    pub fn new(screen: &Screen, Context { setup, position, .. }: &Context<Position>) -> Self {
        let view = if setup.options.get("view") == "ascii" { View::Ascii } else { View::Dungeon };
        Self::of_board(screen, view, position.grid.size())
    }

    /// For a board of this many cells.
    pub fn of_board(screen: &Screen, view: View, board: IVec2) -> Self {
        let is_tall = screen.safe.h >= TALL_FRAME;
        let mut places =
            if screen.is_portrait() { Self::upright(screen, view) } else { Self::wide(screen, view) };
        places.lattice = match view {
            View::Dungeon if is_tall => Lattice::ROOMY,
            View::Dungeon => Lattice::COMPACT,
            View::Ascii => {
                let largest = if is_tall { ivec2(20, 34) } else { ivec2(28, 24) };
                Lattice::square((places.window.size() / board).clamp(ivec2(16, 22), largest))
            }
        };
        places.extent = places.lattice.extent(board);
        let scrolls = places.extent.size().cmpgt(places.window.size()).any();
        places.map = scrolls.then(|| places.place_map(screen, view, board));
        // A square board has no slant to leave a corner free for the map.
        if let Some(map) = places.map.filter(|_| view == View::Ascii && screen.is_portrait()) {
            places.window.cut_top((map.bottom() + 8 - places.window.y).max(0));
        }
        places
    }

    /// The slant of the board leaves the top right for the status and the bottom left for the buttons.
    fn wide(screen: &Screen, view: View) -> Self {
        let safe = screen.safe;
        let margin = if view == View::Ascii { 12 } else { Screen::MARGIN };
        let pause = screen.corner(Corner::TopRight, 0);
        let status =
            Rect::new(pause.x - STATUS_SIZE.x - 4, safe.y + margin.min(10), STATUS_SIZE.x, STATUS_SIZE.y);
        let wait = Rect::new(safe.x + margin, safe.bottom() - margin - 50, 66, 50);
        let bomb = wait.offset(wait.w + 4, 0);
        let lesson = Rect { x: bomb.right(), w: safe.right() - bomb.right(), ..safe };
        let (top, bottom) = if view == View::Ascii { (50, 68) } else { (34, 24) };
        Self {
            view,
            lattice: Lattice::COMPACT,
            window: Rect::new(safe.x + margin, safe.y + top, safe.w - 2 * margin, safe.h - top - bottom),
            status,
            wait: screen.handed(wait),
            bomb: screen.handed(bomb),
            guide: (view == View::Dungeon).then(|| screen.corner(Corner::TopLeft, 0)),
            map: None,
            legend: screen.handed(Rect::new(lesson.x + 12, wait.y, lesson.w - 64, 32)),
            lesson: screen.handed(lesson),
            extent: Rect::default(),
            bounds: screen.bounds,
            safe,
        }
    }

    fn upright(screen: &Screen, view: View) -> Self {
        let is_tall = screen.safe.h >= TALL_FRAME;
        let mut rest = screen.safe.inset(if view == View::Ascii { 12 } else { Screen::MARGIN });
        let top = rest.cut_top(BUTTON_SIDE);
        let right = screen.corner(Corner::TopRight, 0).x - 4;
        let status = Rect::new(top.x, top.y + 2, right - top.x, STATUS_SIZE.y);
        let buttons = rest.cut_bottom(if is_tall { 84 } else { 50 });
        let buttons = buttons.centered(232, buttons.h.min(60));
        let lesson = Rect { h: buttons.y - BADGE_RISE - rest.y, ..rest };
        rest.cut_bottom(if is_tall { LESSON_HEIGHT } else { 0 });
        let legend = rest.cut_bottom(if view == View::Ascii { 60 } else { 0 }).cut_top(32).inset_xy(16, 0);
        rest.cut_top(if is_tall { 84 } else { 0 });
        let (wait, bomb) = (buttons.column(0, 2, 12), buttons.column(1, 2, 12));
        let wide = Self::wide(screen, view);
        let guide = wide.guide.map(|rect| Rect { y: buttons.center().y - rect.h / 2, ..rect });
        Self { window: rest, status, wait, bomb, guide, legend, lesson, ..wide }
    }

    fn place_map(&self, screen: &Screen, view: View, board: IVec2) -> Rect {
        let is_tall = screen.safe.h >= TALL_FRAME;
        let most_height = match view {
            _ if is_tall => 80,
            View::Ascii => 36,
            View::Dungeon => 48,
        };
        let size = board * (most_height / board.y).min(if is_tall { 8 } else { 3 });
        let corner = match screen.is_portrait() {
            true if is_tall => ivec2(screen.safe.center().x - size.x / 2, self.status.bottom() + 12),
            true => ivec2(self.window.right() - size.x - 3, self.status.bottom() + 12),
            false => ivec2(self.status.x - size.x - 8, self.status.y + 3),
        };
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The least and the greatest that [`offset`](Self::offset) can be.
    fn offset_range(&self) -> (IVec2, IVec2) {
        let spare = self.window.size() - self.extent.size();
        let flush = self.window.origin() - self.extent.origin();
        (flush + spare.min(spare / 2), flush + (spare / 2).max(IVec2::ZERO))
    }

    /// What to add to a world pixel to get a frame pixel, while the camera looks at the cell `focus`.
    pub fn offset(&self, focus: Vec2) -> IVec2 {
        let (least, most) = self.offset_range();
        (self.window.center() - self.lattice.middle(focus).round().as_ivec2()).clamp(least, most)
    }

    /// Every world pixel that the camera can bring into the frame.
    pub fn world(&self) -> Rect {
        let (least, most) = self.offset_range();
        let size = self.bounds.size() + most - least;
        Rect::new(-most.x, -most.y, size.x, size.y)
    }

    fn frame_y(&self, hero: Vec2) -> i32 {
        self.offset(hero).y + self.lattice.middle(hero).y as i32
    }

    /// The place of a notice: at the top of the window, or at its bottom if the hero is near the top.
    pub fn notice(&self, hero: Vec2) -> Rect {
        let top = self.window.y.max(self.map.map_or(0, Rect::bottom)).max(self.status.bottom()) + 4;
        let y = if self.frame_y(hero) < top + 84 { self.window.bottom() - NOTICE_SIZE.y } else { top };
        Rect::new(self.status.center().x - NOTICE_SIZE.x / 2, y, NOTICE_SIZE.x, NOTICE_SIZE.y)
    }

    /// The place of a prompt: in the half of the frame where the hero is not.
    pub fn prompt(&self, hero: Vec2, height: i32) -> Rect {
        let hero_y = self.frame_y(hero);
        let y = if hero_y > self.window.center().y { hero_y - 60 - height } else { hero_y + 44 };
        let top = y.min(self.window.bottom() - height).max(self.status.bottom() + 12);
        Rect { y: top, ..self.safe.centered((self.safe.w - 16).min(400), height) }
    }
}

/// The place in `room` nearest to `target`, over or under it, that covers the fewest `obstacles`.
pub fn clear_place(
    size: IVec2,
    target: Rect,
    room: Rect,
    obstacles: impl Iterator<Item = Rect> + Clone,
) -> Rect {
    let slide = size.x / 2 - 2 * Canvas::TIP_TAIL;
    let gaps = (0..10).map(|step| Canvas::TIP_TAIL + 16 * step);
    let rows = gaps.flat_map(|gap| [target.y - gap - size.y, target.bottom() + gap]);
    let places = rows.filter(|&y| y >= room.y && y + size.y <= room.bottom()).flat_map(|y| {
        [0, -slide, slide].map(|shift| {
            let x = (target.center().x - size.x / 2 + shift).min(room.right() - size.x).max(room.x);
            Rect::new(x, y, size.x, size.y)
        })
    });
    places.min_by_key(|place| obstacles.clone().filter(|it| it.overlaps(*place)).count()).unwrap_or(room)
}
