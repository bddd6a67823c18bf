//! The buttons of each sheet.

use isocade_engine::prelude::*;

use super::{Places, Sheet};
use crate::rules::Position;
use crate::rules::story::Letter;
use crate::text;

pub fn choice_id(letter: Letter) -> &'static str {
    ["choice-a", "choice-b", "choice-c", "choice-d"][letter as usize]
}

pub fn lay_out(position: &Position, places: &Places, screen: &Screen, layout: &mut Layout) {
    let (lang, sheet) = (screen.lang, places.sheet);
    layout.about((position.trail.len(), sheet));
    let corner = |slot| screen.corner(Corner::TopRight, slot);
    layout.add(Widget::hud("figures", corner(3), Icon::Chart).letter('f').pad(PadButton::West));
    layout.add(Widget::hud("journal", corner(2), Icon::Book).letter('j').pad(PadButton::North));
    let [left, right] = [0, 1].map(|column| places.button(0).column(column, 2, 4));
    let back = || {
        let button = Widget::button("back", left).icon(Icon::Back).label(text::BACK.get(lang));
        button.color(&palette::WOOD).back()
    };
    let finish = |ramp| Widget::button("finish", right).label(text::FINISH.get(lang)).color(ramp);
    match sheet {
        Sheet::Scene if position.is_over() => {
            let epilogue = Widget::button("epilogue", left).icon(Icon::Book).label(text::EPILOGUE.get(lang));
            layout.add(epilogue.color(&palette::ORANGE));
            layout.add(finish(&palette::WOOD));
        }
        Sheet::Scene => {
            for (letter, branch) in position.choices() {
                let button =
                    Widget::button(choice_id(letter), places.button(letter as usize)).letter(letter.key());
                layout.add(button.look(Look::Custom).enabled(position.lock(branch).is_none()).silent());
            }
        }
        Sheet::Epilogue => {
            layout.add(back());
            layout.add(finish(&palette::ORANGE));
        }
        Sheet::Figures | Sheet::Journal | Sheet::Endings => {
            layout.add(back());
            let endings = Widget::button("endings", right).icon(Icon::Trophy).letter('e');
            layout.add(endings.label(text::ENDINGS.get(lang)).selected(sheet == Sheet::Endings));
        }
    }
}
