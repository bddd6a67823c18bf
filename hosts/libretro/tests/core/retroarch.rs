//! The built core in RetroArch, with no display. `scripts/retroarch-test` runs these.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::BufReader;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use isocade_engine::raster::Image;
use isocade_registry::GAMES;
use isocade_shell::{picture, with_cup};
use tempfile::TempDir;

use crate::console::*;

const SETTINGS: &str = include_str!("retroarch.cfg");
const INFO: &str = include_str!("../../../../packaging/libretro/isocade_libretro.info");
const PATIENCE: Duration = Duration::from_secs(900);

/// The file that the variable `name` gives, or else one at `beside` this program.
fn built(name: &str, beside: &str) -> PathBuf {
    std::env::var_os(name)
        .map_or_else(|| std::env::current_exe().unwrap().with_file_name(beside), PathBuf::from)
}

fn read_picture(path: &Path) -> Image {
    picture::from_png(BufReader::new(File::open(path).unwrap())).unwrap()
}

/// A running RetroArch, whose home is a save folder.
struct RetroArch {
    child: Child,
    home: TempDir,
}

impl RetroArch {
    /// Plays `answers` as its recording, for `frames`.
    fn start(home: TempDir, content: &str, answers: &[i16], frames: usize, flags: &[&str]) -> Self {
        let path = |name| home.path().join(name);
        // The header's last word is the length of a state to start from.
        let movie =
            b"1VSB".iter().copied().chain([0; 12]).chain(answers.iter().flat_map(|it| it.to_le_bytes()));
        fs::write(path("input.bsv"), Vec::from_iter(movie)).unwrap();
        fs::write(path("game.isocade"), content).unwrap();
        fs::write(path("retroarch.cfg"), SETTINGS.replace("HOME", home.path().to_str().unwrap())).unwrap();
        // Without the info file, RetroArch refuses netplay.
        fs::write(path("isocade_libretro.info"), INFO).unwrap();
        fs::copy(built("ISOCADE_CORE", "libisocade_libretro.so"), path("isocade_libretro.so")).unwrap();
        let log = File::create(path("log")).unwrap();
        let child = Command::new("retroarch")
            .current_dir(&home)
            .envs([("HOME", home.path()), ("XDG_CONFIG_HOME", home.path())])
            .args(["--verbose", "--config=retroarch.cfg", "--bsvplay=input.bsv", "--max-frames-ss"])
            .args([
                format!("--max-frames={frames}"),
                format!("--max-frames-ss-path={}", path("shot.png").display()),
            ])
            .args(flags)
            .arg("--libretro")
            .args([path("isocade_libretro.so"), path("game.isocade")])
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .expect("RetroArch is installed");
        Self { child, home }
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.home.path().join("log")).unwrap()).into_owned()
    }

    fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "{}", self.log());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn wait_for_exit(&mut self) {
        self.wait_until(|it| it.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success(), "{}", self.log());
    }

    /// The report on the state that it saved on its way out.
    fn last_report(&self) -> isocade_shell::Report {
        let file = fs::read(self.home.path().join("game.state.auto")).unwrap();
        let start = file.windows(8).position(|it| it == b"ISOCADE\x1a").unwrap();
        let mut console = Console::new("");
        console.load(&file[start..]).unwrap();
        console.core.app().report()
    }
}

impl Drop for RetroArch {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Plays `game` for `presses` of a pad, from its title card, and compares the last frame with the program's.
fn equals_the_program(game: &str, presses: usize) -> bool {
    let content = format!("game {game}\nseed 11\n");
    // A pad's player is offered longer rounds.
    let offered = GAMES.iter().filter(|it| it.info.id == game).flat_map(|it| it.info.options);
    let for_pad = offered.filter_map(|it| Some((it.key, it.suggestion.filter(|it| it.0.name() == "pad")?.1)));
    let options = String::from_iter(for_pad.map(|(key, value)| format!("set {key}={value}\n")));
    let mut script = format!("{content}{options}countdown on\nhold on\ndevice pad\nwait 200\n");
    let mut console = Console::new(&content);
    console.skip(&[vec![button(0, SOUTH)]]);
    console.wait(200);
    for which in [UP, SOUTH, RIGHT, SOUTH, DOWN, SOUTH, LEFT, SOUTH].into_iter().cycle().take(presses) {
        writeln!(script, "pad {0} down\nwait 8\npad {0} up\nwait 4", which.1).unwrap();
        console.skip(&vec![vec![button(0, which)]; 8]);
        console.wait(4);
    }
    let frames = 201 + 12 * presses;
    // It stops when the recording does.
    console.wait(10);
    let mut retroarch =
        RetroArch::start(TempDir::new().unwrap(), &content, &console.front_end.answers, frames, &[]);
    retroarch.wait_for_exit();
    let shot = read_picture(&retroarch.home.path().join("shot.png"));

    fs::write(retroarch.home.path().join("script"), script).unwrap();
    let mut program = Command::new(built("ISOCADE_PROGRAM", "../isocade"));
    let run = program
        .current_dir(&retroarch.home)
        .args(["run", "--script=script", "--shot=expected.png"])
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    assert!(retroarch.home.path().join("isocade/settings.json").exists(), "{}", retroarch.log());
    let pictures = [shot, read_picture(&retroarch.home.path().join("expected.png"))];
    let is_equal = pictures[0].pixels() == pictures[1].pixels();
    for name in ["shot.png", "expected.png"].into_iter().filter(|_| !is_equal) {
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("retroarch-{game}-{name}"));
        fs::copy(retroarch.home.path().join(name), &kept).unwrap();
        println!("see {}", kept.display());
    }
    is_equal
}

fn compare_every_game(presses: usize) {
    let games = with_cup(GAMES).map(|game| game.info.id);
    assert_eq!(Vec::from_iter(games.filter(|game| !equals_the_program(game, presses))), [""; 0]);
}

#[test]
#[ignore = "needs RetroArch"]
fn short_each_game_shows_what_the_program_does() {
    compare_every_game(8);
}

#[test]
#[ignore = "needs RetroArch"]
fn long_each_game_shows_what_the_program_does() {
    [3, 24].into_iter().for_each(compare_every_game);
}

/// One side's recording, in which netplay asks for a pad's 16 buttons on every frame. The host opens the lobby and
/// joins; the guest joins and starts the game, however late they come. Then they only steer.
fn netplay_answers(is_host: bool, frames: usize) -> Vec<i16> {
    let presses = if is_host { [(10, SOUTH), (40, SOUTH)] } else { [(600, SOUTH), (700, START)] };
    let ways = if is_host { [UP, LEFT, DOWN, RIGHT] } else { [LEFT, DOWN, RIGHT, UP] };
    let held = |frame: usize| {
        let press = presses.iter().find(|&&(at, _)| (at..at + 5).contains(&frame)).map(|(_, it)| it.0);
        press.or(((800..frames / 2).contains(&frame) && frame % 37 < 9).then_some(ways[frame / 37 % 4].0))
    };
    // Until it has connected the core reads the recording itself, which must leave that at the start of a frame.
    let mut console = Console::new("");
    console.wait(1);
    assert_eq!(console.front_end.answers.len() % 16, 0);
    (0..2 * frames).flat_map(|frame| (0..16).map(move |id| i16::from(held(frame) == Some(id)))).collect()
}

/// Has two copies with different progress play `content` over loopback, and returns their reports.
fn netplay(content: &str, frames: usize) -> [isocade_shell::Report; 2] {
    let [host_home, guest_home] = [100, 20].map(|points| {
        let mut console = Console::in_play("game snake\nseed 2");
        console.score(points);
        console.wait(300);
        console.close()
    });
    let before = [stored(&host_home), stored(&guest_home)];
    let port = format!("--port={}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port());
    let mut host =
        RetroArch::start(host_home, content, &netplay_answers(true, frames), frames, &["--host", &port]);
    host.wait_until(|host| host.log().contains("[Netplay]"));
    assert!(host.log().contains("joined as player 1"), "{}", host.log());
    // So that the guest logs a state that differs, and does not quietly fetch the host's.
    let flags = ["--connect=127.0.0.1", "--check-frames=0", &port];
    let mut guest =
        RetroArch::start(guest_home, content, &netplay_answers(false, frames), 10 * frames, &flags);
    host.wait_for_exit();
    // A side counts the frames for which it stalls, so no count would stop the two together.
    assert!(
        Command::new("sh").args(["-c", &format!("kill {}", guest.child.id())]).status().unwrap().success()
    );
    guest.wait_for_exit();
    assert!(guest.log().contains("joined as player 2"), "{}", guest.log());
    [&host, &guest]
        .into_iter()
        .for_each(|side| assert!(!side.log().contains("CRCs mismatch"), "{}", side.log()));
    assert_eq!(stored(&host.home)["snake-records"], before[0]["snake-records"]);
    assert_eq!(stored(&guest.home), before[1]);
    [host.last_report(), guest.last_report()]
}

#[test]
#[ignore = "needs RetroArch"]
fn netplay_brings_a_brawl_to_the_same_result() {
    let [host, guest] = netplay("game snake\nseed 4\nset mode=brawl", 12_000);
    println!("{} at tick {}: {} {:?}", host.status, host.tick, host.state["seats"], host.text);
    assert_ne!(host.status, "playing");
    assert_eq!(host.state["seats"][1]["is_computer"], false);
    assert_eq!(
        (host.status, host.score, &host.state["seats"]),
        (guest.status, guest.score, &guest.state["seats"])
    );
}

#[test]
#[ignore = "needs RetroArch"]
fn netplay_brings_a_cup_to_the_same_podium() {
    let [host, guest] = netplay("game party\nseed 4\nset events=3", 30_000);
    println!("{} {} {}", host.state["event"], host.state["phase"], host.state["seats"]);
    assert_ne!(host.status, "playing");
    assert_eq!(host.state["seats"][1]["is_computer"], false);
    assert_eq!((host.status, host.score, &host.state), (guest.status, guest.score, &guest.state));
}
