//! Larger text, the left hand, captions, colours, and the screen in words.

use isocade::GAMES;
use isocade_engine::glam::Mat3;
use isocade_engine::party::Colour;
use isocade_engine::prelude::*;
use isocade_shell::App;
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::{Harness, Play};

use crate::ALL;

fn with(setting: &str) -> String {
    format!(r#"stored settings {{"version": 1, "{setting}": true}}"#)
}

fn modes() -> impl Iterator<Item = Harness> {
    GAMES.chunks(1).flat_map(|game| game[0].editions().map(|it| Harness::new(game).of_edition(it.info)))
}

#[test]
fn every_mode_is_tidy_in_large_text_and_for_a_left_hand() {
    for mode in modes() {
        for (setting, frame) in
            [("large_text", "480x360"), ("large_text", "360x480"), ("left_handed", "480x360")]
        {
            let mut play = mode.play(&format!("{}\nlang fr\ndevice touch\nsize {frame}", with(setting)));
            for ticks in [20, 200, 500] {
                let context = format!("{} with {setting} at {frame}", mode.info().edition_id());
                assert_tidy(&mut play.bot(ticks).runner.app, &context);
            }
        }
    }
}

#[test]
fn the_story_grows_and_any_screen_can_be_read_enlarged() {
    let large = |play: &mut Play| {
        let written = play.runner.app.transcribe().1.into_iter().filter(|it| it.face == Face::Heading);
        Vec::from_iter(written.map(|it| it.text)).join(" ")
    };
    assert!(large(&mut ALL.play("game dune")).len() < 40);
    assert!(large(&mut ALL.play(&format!("game dune\n{}", with("large_text")))).len() > 200);

    let mut play = ALL.play(&format!("game cafe\n{}\nwait 60", with("large_text")));
    let words = play.runner.app.outline().lines;
    let mut pages = large(play.script("tap @pause\ntap @read"));
    (0..4).for_each(|_| pages += &large(play.script("pad R")));
    assert!(
        words.len() > 5 && words.iter().flat_map(|it| it.split(' ')).all(|word| pages.contains(word)),
        "{pages}"
    );
}

#[test]
fn one_sided_controls_change_sides_for_a_left_hand() {
    let controls = [
        ("santa\nset mode=deliveries", "drop"),
        ("maze", "wait"),
        ("maze\nset mode=depths", "wait"),
        ("marbles", "zoom-in"),
        ("blobs", "hint"),
        ("burger", "speed"),
    ];
    for (game, id) in controls {
        let [right, left] = ["", &with("left_handed")]
            .map(|it| ALL.play(&format!("game {game}\n{it}\ndevice touch")).middle_of(id));
        assert_eq!(left, vec2(640.0 - right.x, right.y), "{game}");
    }
}

#[test]
fn captions_name_real_sounds_and_show_only_when_asked_for() {
    for game in GAMES {
        let ids = Vec::from_iter(game.editions().map(|it| it.info.edition_id()));
        for (sound, _) in game.info.extras.captions {
            let mut banks = App::sound_banks(GAMES).filter(|(id, _)| ids.contains(id));
            assert!(banks.any(|(_, bank)| bank.effect(sound).is_some()), "{} has no {sound}", game.info.id);
        }
    }
    let hiccup = |header: &str| {
        ALL.play(&format!("game santa\n{header}\nuntil sounds.hiccup 1 within 900")).says("Danger")
    };
    assert_eq!([hiccup(""), hiccup(&with("captions"))], [false, true]);
}

#[test]
fn the_outline_has_only_what_is_on_top_and_its_controls_can_be_chosen() {
    let mut play = ALL.play("game dune\nwait 30");
    let story = play.runner.app.outline();
    assert!(story.controls.iter().any(|it| it.id == *"choice-a" && it.name.len() > 10), "{story:?}");
    let paused = play.script("choose @pause\nwait 30").runner.app.outline();
    assert!(
        paused.lines.contains(&"Paused".to_owned())
            && paused.lines.iter().all(|it| !story.lines[..2].contains(it))
    );
    play.script("choose @settings\nwait 1\nchoose @music back\nwait 1");
    assert_eq!(play.runner.app.settings().music, 9);
}

/// Protanopia, deuteranopia and tritanopia, by rows, in linear light (Machado, Oliveira and Fernandes, 2009).
const VISIONS: [[f32; 9]; 3] = [
    [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
    [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];
/// In CIELAB. Colours this far apart are told at a glance.
const DISTINCT: f32 = 25.0;

/// The least distance between two pixels in any of the visions.
fn distance(one: u32, other: u32) -> f32 {
    let lab = |pixel: u32, vision: &[f32; 9]| {
        let linear =
            Vec3::from([16, 8, 0].map(|shift| math::pow((pixel >> shift & 255) as f32 / 255.0, 2.2)));
        let seen = (Mat3::from_cols_array(vision).transpose() * linear).clamp(Vec3::ZERO, Vec3::ONE);
        let rows = [vec3(0.434, 0.376, 0.190), vec3(0.213, 0.715, 0.072), vec3(0.018, 0.109, 0.873)];
        let [x, y, z] = rows.map(|row| math::pow(row.dot(seen).max(0.009), 1.0 / 3.0));
        vec3(116.0 * y, 500.0 * (x - y), 200.0 * (y - z))
    };
    VISIONS.iter().map(|vision| lab(one, vision).distance(lab(other, vision))).fold(f32::MAX, f32::min)
}

#[test]
fn the_usual_four_players_and_the_palettes_warnings_differ_in_every_vision() {
    let usual = Vec::from_iter(Colour::ALL[..4].iter().map(|colour| colour.ramp()[3]));
    let seats = usual
        .iter()
        .enumerate()
        .flat_map(|(seat, &one)| usual[..seat].iter().map(move |&other| (one, other)));
    let on_panels = [palette::RED[4], palette::GREEN[4], palette::GOLD[4], palette::NIGHT[5]]
        .map(|it| (it, palette::NIGHT[1]));
    for (one, other) in seats.chain(on_panels) {
        assert!(distance(one.pixel(), other.pixel()) >= DISTINCT, "{one:?} and {other:?}");
    }
}

#[test]
fn billiards_bombs_and_clock_stand_out_in_every_vision() {
    for table in 1..=12 {
        let mut play = ALL.play(&format!("game billiards\nset table={table}\ndevice touch\nwait 60"));
        let (state, frame) = (play.state(), play.runner.app.draw(1.0).clone());
        let pixel = |at: Vec2| frame.row(at.y as i32)[at.x as usize];
        let (position, reds) = (play.position(), state["bombs_left"].as_u64().unwrap() as usize);
        let place = |ball: &serde_json::Value| serde_json::from_value(ball["position"].clone()).unwrap();
        let balls: Vec<Vec2> = position["round"]["balls"].as_array().unwrap().iter().map(place).collect();
        let aim = Vec2::from_angle((state["aim_degrees"].as_f64().unwrap() as f32).to_radians());
        let is_under_the_cue =
            |ball: Vec2| aim.dot(ball - balls[0]) < 0.0 && aim.perp_dot(ball - balls[0]).abs() < 1.5;
        for &on_cloth in balls[1..=reds].iter().filter(|&&ball| !is_under_the_cue(ball)) {
            let center = vec2(320.0, 202.0) + 12.0 * on_cloth;
            // Along a line out from the middle, something near the rim must be lighter than the cloth, and unlike it.
            let stands_out = |way: &Vec2| {
                let cloth = pixel(center + *way * 22.0);
                let is_lighter = |it: u32| it >> 8 & 255 > cloth >> 8 & 255;
                (8..13)
                    .map(|step| pixel(center + *way * step as f32))
                    .any(|it| is_lighter(it) && distance(it, cloth) >= DISTINCT)
            };
            // In a rack, some sides face another ball and not the cloth.
            let faces_cloth =
                |way: &Vec2| balls.iter().all(|ball| ball.distance(on_cloth + *way * 22.0 / 12.0) > 1.1);
            let ways =
                (0..16).map(|step| Vec2::from_angle(step as f32 * math::TAU / 16.0)).filter(faces_cloth);
            let (open, clear) = (ways.clone().count(), ways.filter(stands_out).count());
            assert!(clear * 16 >= open * 10, "table {table}: {on_cloth} is clear on {clear} sides of {open}");
        }
        let clock =
            play.runner.app.transcribe().1.into_iter().find(|it| it.face == Face::Segment).unwrap().rect;
        let pixels =
            (clock.y..clock.bottom()).flat_map(|y| &frame.row(y)[clock.x as usize..clock.right() as usize]);
        let lit = pixels.filter(|&&it| distance(it, palette::INK.pixel()) >= 3.0 * DISTINCT).count();
        assert!(lit > 300, "table {table}: {lit} pixels of the clock are bright");
    }
}
