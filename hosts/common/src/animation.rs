//! A run as a GIF, written as it plays.
//!
//! Each frame covers only the rectangle that changed, is transparent wherever that did not, and has a palette
//! of its own. So colours are exact unless more than 255 appear at once, and those that then come out
//! visibly wrong are put right by the next frames.

mod palette;

use std::io::{self, BufWriter, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::glam::IVec2;
use isocade_engine::raster::Image;

use self::palette::{Palette, distance};

/// 30 frames a second. Delays are in hundredths, and browsers slow down any below two.
const TICKS_PER_FRAME: u64 = 2;
const SHORTEST_DELAY: u64 = 2;
/// A pixel that is further than this from its true colour, in any channel, is sent again.
const TOLERANCE: u8 = 3;

/// A GIF that is being written.
pub struct Animation<W: Write> {
    encoder: Encoder<BufWriter<W>>,
    size: IVec2,
    /// What the file shows so far. A colour that is near enough counts as the true one.
    shown: Vec<u32>,
    /// The last frame and its tick. It is written once its length is known.
    held: Option<(Frame<'static>, u64)>,
    ticks: u64,
}

impl<W: Write> Animation<W> {
    /// Starts `file` with the frame `first`, which sets its size.
    pub fn begin(file: W, first: &Image) -> io::Result<Self> {
        let size = first.size();
        let mut encoder =
            Encoder::new(BufWriter::new(file), size.x as u16, size.y as u16, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        // Unlike any first frame, so that all of it is sent.
        let shown = first.pixels().iter().map(|pixel| !pixel).collect();
        let mut clip = Self { encoder, size, shown, held: None, ticks: 0 };
        clip.add(first)?;
        Ok(clip)
    }

    /// Lets a tick pass, and calls `draw` if a frame is due.
    pub fn tick<'a>(&mut self, draw: impl FnOnce() -> &'a Image) -> io::Result<()> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_FRAME) { self.add(draw()) } else { Ok(()) }
    }

    /// Ends on the frame `last`, and gives the file back.
    pub fn finish_on(mut self, last: &Image) -> io::Result<W> {
        self.add(last)?;
        self.finish()
    }

    /// Ends on the latest frame.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_held()?;
        self.encoder.into_inner().map_err(io_error)?.into_inner().map_err(|error| error.into_error())
    }

    fn add(&mut self, image: &Image) -> io::Result<()> {
        if image.size() != self.size {
            return self.add(&fitted(image, self.size));
        }
        if let Some(frame) = self.difference(image.pixels()) {
            self.write_held()?;
            self.held = Some((frame, self.ticks));
        }
        Ok(())
    }

    /// The frame that brings the file up to date with `pixels`, unless it is already.
    fn difference(&mut self, pixels: &[u32]) -> Option<Frame<'static>> {
        let stale = stale_runs(pixels, &self.shown, self.size.x as usize);
        let (left, top) = (stale.iter().map(|run| run.x).min()?, stale.first()?.y);
        let right = stale.iter().map(|run| run.x + run.length).max()?;
        let (width, height) = (right - left, stale.last()?.y + 1 - top);
        let palette = Palette::of(stale.iter().map(|run| (run.color, run.length.into())));
        let transparent = palette.spare_index();
        let mut buffer = vec![transparent; usize::from(width) * usize::from(height)];
        for Run { x, y, length, color: wanted } in stale {
            let (index, given) = palette.entry_for(wanted);
            let color = if distance(wanted, given) <= TOLERANCE { wanted } else { given };
            let span = |x: u16, y: u16, stride: u16| {
                let start = usize::from(y) * usize::from(stride) + usize::from(x);
                start..start + usize::from(length)
            };
            buffer[span(x - left, y - top, width)].fill(index);
            self.shown[span(x, y, self.size.x as u16)].fill(color);
        }
        Some(Frame {
            left,
            top,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(transparent),
            palette: Some(palette.table()),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    fn write_held(&mut self) -> io::Result<()> {
        let Some((mut frame, since)) = self.held.take() else { return Ok(()) };
        let hundredths = |ticks: u64| ticks * 100 / u64::from(TICKS_PER_SECOND);
        let mut remaining = (hundredths(self.ticks) - hundredths(since)).max(SHORTEST_DELAY);
        // One delay lasts eleven minutes at most.
        while remaining > 0 {
            frame.delay = u16::try_from(remaining).unwrap_or(u16::MAX);
            remaining -= u64::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(io_error)?;
        }
        Ok(())
    }
}

/// Pixels of one colour, side by side.
struct Run {
    x: u16,
    y: u16,
    length: u16,
    color: u32,
}

/// The pixels of `new` that differ from those of `old`, in order.
fn stale_runs(new: &[u32], old: &[u32], width: usize) -> Vec<Run> {
    // Little changes from frame to frame, and comparing slices is fast.
    const BLOCK: usize = 64;
    let mut runs: Vec<Run> = Vec::new();
    for (y, (new, old)) in (0..).zip(new.chunks(width).zip(old.chunks(width))) {
        let blocks = (0..).step_by(BLOCK).zip(new.chunks(BLOCK).zip(old.chunks(BLOCK)));
        for (start, (new, old)) in blocks.filter(|(_, (new, old))| new != old) {
            for (x, (&color, _)) in (start..).zip(new.iter().zip(old)).filter(|(_, (new, old))| new != old) {
                match runs.last_mut() {
                    Some(run) if (run.color, run.x + run.length, run.y) == (color, x, y) => run.length += 1,
                    _ => runs.push(Run { x, y, length: 1, color }),
                }
            }
        }
    }
    runs
}

/// `image` centred on black, and reduced if need be: a script can resize the frame, and a GIF has one size.
fn fitted(image: &Image, size: IVec2) -> Image {
    let step = (image.size().as_vec2() / size.as_vec2()).max_element().max(1.0);
    let mut fitted = Image::new(size.x, size.y);
    for y in 0..size.y {
        for (x, pixel) in (0..).zip(fitted.row_mut(y)) {
            let from = ((IVec2::new(x, y) - size / 2).as_vec2() * step).floor().as_ivec2() + image.size() / 2;
            let is_inside = from.cmpge(IVec2::ZERO).all() && from.cmplt(image.size()).all();
            *pixel = if is_inside { image.row(from.y)[from.x as usize] } else { 0xff00_0000 };
        }
    }
    fitted
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
