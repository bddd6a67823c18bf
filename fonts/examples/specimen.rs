//! Draws a face's specimen sheet, on dark and light grounds, for judging changes to the art.
//!
//! `cargo run -p isocade-fonts --example specimen -- heading heading.png`

use std::error::Error;
use std::fs::File;

use isocade_fonts::{Bitmap, Face};

type Rgb = [u8; 3];

const NIGHT: Rgb = [30, 27, 54];
const PAPER: Rgb = [250, 238, 210];
const CORAL: Rgb = [214, 92, 84];
const MARGIN: i32 = 8;

const REPERTOIRE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz 0123456789 \
    !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ «»‘’“”…–—€£°×÷·•←↑→↓★♥✓✗−¡¿ \
    ÀÂÄÆÇÉÈÊËÎÏÔÖŒÙÛÜŸÁÍÓÚÑÃÕÅØÐÞ àâäæçéèêëîïôöœùûüÿáíóúñãõåøßðþ 字";
const PROSE: &str = "« Où est passé le maître de l’île ? » demanda Zoé. Ça, c’était déjà Noël : \
    un vieux garçon naïf jouait aux échecs, le cœur léger. Il gagne 1\u{202f}250 € (+15 %)…\n\
    The quick brown fox jumps over the lazy dog. Try again, you’ve got 3 lives left!";
const LABELS: &str = "Jouer  Réglages  Meilleur score 04:37  GAME OVER  VICTOIRE ! New Record";
const CLOCK: &str = "0123456789 12:45 -3.7";

struct Sheet {
    face: Face,
    width: i32,
    pixels: Vec<Rgb>,
}

impl Sheet {
    /// Adds a band of wrapped text at the bottom.
    fn band(&mut self, text: &str, ground: Rgb, ink: Rgb, outline: Option<Rgb>) {
        let face = self.face;
        let lines = face.wrap(text, self.width - 2 * MARGIN);
        let top = self.pixels.len() as i32 / self.width + MARGIN + face.cap_height() / 4;
        let bottom = top + lines.clone().count() as i32 * face.line_height();
        self.pixels.resize((self.width * bottom) as usize, ground);
        for (row, line) in (0..).zip(lines) {
            let y = top + row * face.line_height();
            if let Some(outline) = outline {
                face.glyphs(line).for_each(|placed| self.paint(&placed.glyph.outline, placed.x, y, outline));
            }
            face.glyphs(line).for_each(|placed| self.paint(&placed.glyph.ink, placed.x, y, ink));
        }
    }

    fn paint(&mut self, mask: &Bitmap, pen: i32, cap_line: i32, colour: Rgb) {
        for (x, y) in mask.pixels() {
            self.pixels[((cap_line + y) * self.width + MARGIN + pen + x) as usize] = colour;
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, name, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: specimen FACE FILE.png".into());
    };
    let named = |face: &Face| format!("{face:?}").eq_ignore_ascii_case(name);
    let face = Face::ALL.into_iter().find(named).ok_or(format!("the faces are {:?}", Face::ALL))?;
    let [repertoire, prose, labels] =
        if face == Face::Segment { [CLOCK; 3] } else { [REPERTOIRE, PROSE, LABELS] };

    let mut sheet = Sheet { face, width: 40 * face.cap_height().max(9), pixels: Vec::new() };
    sheet.band(repertoire, NIGHT, PAPER, None);
    sheet.band(prose, PAPER, NIGHT, None);
    sheet.band(labels, CORAL, PAPER, Some(NIGHT));

    let width = sheet.width as u32;
    let mut encoder = png::Encoder::new(File::create(path)?, width, sheet.pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(sheet.pixels.as_flattened())?)
}
