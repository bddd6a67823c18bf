//! The core, in safe Rust: one frame at a time, and its states.

use isocade_engine::input::{Device, Event};
use isocade_engine::{Lang, TICKS_PER_SECOND};
use isocade_host::launch::{for_player, fresh_seed, local_time};
use isocade_registry::GAMES;
use isocade_shell::script::{Header, Script};
use isocade_shell::store::{Settings, Shelf, decode_text};
use isocade_shell::{App, Company, Launch, Output, Restorable};
use serde::{Deserialize, Serialize};

use crate::controls::Controls;
use crate::options::Chosen;
use crate::progress::Progress;
use crate::speaker::Speaker;
use crate::state::{self, Refusal};
use crate::{FrontEnd, Purpose, text};

/// Nothing says that netplay has ended, but while it lasts every frame is saved.
const NETPLAY_LAPSE_FRAMES: u32 = 2 * TICKS_PER_SECOND;

/// The core's own part of a state.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Own {
    /// The [`Core::name`] of the one whose progress the app has.
    host: u32,
    frame: u64,
    /// Hundredths of a tick that are owed, at a lower game speed.
    owed: u32,
    controls: Controls,
}

/// Isocade, running in a front end.
pub struct Core {
    game: Restorable,
    own: Own,
    /// Tells this run from any other.
    name: u32,
    /// What the content asked for.
    header: Header,
    build: u64,
    options: Chosen,
    geometry: ([u32; 2], f32),
    /// Frames until netplay is taken to have ended.
    netplay_frames: u32,
    progress: Progress,
    speaker: Speaker,
    pasted: Option<Event>,
    /// These two are kept for their memory.
    events: Vec<Event>,
    contents: Vec<u8>,
}

impl Core {
    /// Starts at the launcher, or at the title card of the game that `content` names. If it cannot, it says why.
    pub fn start(content: Option<&[u8]>, front_end: &mut impl FrontEnd) -> Option<Self> {
        let options = Chosen::read(front_end);
        let lang = options.lang.unwrap_or(front_end.lang());
        let started = content.map_or(Ok(Header::default()), header_of).and_then(|header| {
            let (progress, shelf) = Progress::open(front_end, lang);
            Ok((launch(&header, shelf, options, front_end)?, header, progress))
        });
        let (game, header, progress) = started
            .inspect_err(|cause| {
                front_end.tell(text::BAD_CONTENT.get(lang));
                front_end.warn(&format!("cannot start: {cause}"));
            })
            .ok()?;
        let name = fresh_seed();
        Some(Self {
            own: Own { host: name, ..Own::default() },
            name,
            header,
            build: game.build_hash(),
            options,
            geometry: options.geometry(options.size),
            netplay_frames: 0,
            game,
            progress,
            speaker: Speaker::new(),
            pasted: None,
            events: Vec::new(),
            contents: Vec::new(),
        })
    }

    /// What is running.
    pub fn app(&mut self) -> &mut App {
        &mut self.game.app
    }

    /// The frames' width and height, and the ratio of the two on screen.
    pub fn geometry(&self) -> ([u32; 2], f32) {
        self.geometry
    }

    fn company(&self) -> Company {
        match self.netplay_frames {
            0 => Company::Alone,
            _ if self.own.host == self.name => Company::Host,
            _ => Company::Guest,
        }
    }

    /// Runs a frame.
    pub fn run(&mut self, front_end: &mut impl FrontEnd) {
        let (company, wanted) = (self.company(), front_end.wanted());
        self.events.clear();
        // What only this machine knows must not reach an app that others run too.
        if company == Company::Alone {
            self.follow_this_machine(front_end);
        }
        self.netplay_frames = self.netplay_frames.saturating_sub(1);
        self.own.frame += 1;
        front_end.poll();
        self.own.owed += u32::from(self.game.app.speed());
        // Input is read only on a frame that ticks, so that no event has to wait in a state.
        if let Some(rest) = self.own.owed.checked_sub(Settings::FULL_SPEED.into()) {
            self.own.owed = rest;
            self.own.controls.read(front_end, &self.game.app, &mut self.events);
            self.events.extend(self.pasted.take());
            self.game.tick(&self.events, company);
            self.carry_out(company, front_end);
        }
        self.progress.serve(&mut self.game, front_end);

        let geometry = self.options.geometry(self.game.app.size());
        if std::mem::replace(&mut self.geometry, geometry) != geometry {
            front_end.reshape(geometry.0, geometry.1);
        }
        let is_slowed = self.game.app.speed() < Settings::FULL_SPEED;
        let fraction = if is_slowed { self.own.owed as f32 / f32::from(Settings::FULL_SPEED) } else { 1.0 };
        match wanted.picture {
            true => front_end.show(self.game.app.draw(fraction)),
            false => front_end.repeat(geometry.0),
        }
        if wanted.sound {
            self.speaker.play(front_end);
        }
    }

    fn follow_this_machine(&mut self, front_end: &mut impl FrontEnd) {
        self.own.host = self.name;
        if front_end.have_options_changed() {
            let before = std::mem::replace(&mut self.options, Chosen::read(front_end));
            if self.options.lang != before.lang {
                let stored = self.game.app.settings().lang;
                self.game.show_lang(self.options.lang.or(stored).unwrap_or(front_end.lang()));
            }
        }
        let size = self.options.size;
        self.events.extend((self.game.app.size() != size).then_some(Event::Resize(size)));
        if self.own.frame.is_multiple_of(TICKS_PER_SECOND.into()) {
            self.game.app.set_today(local_time().date);
        }
    }

    fn carry_out(&mut self, company: Company, front_end: &mut impl FrontEnd) {
        let (lang, device) = (self.game.app.lang(), self.game.app.device());
        if self.game.refuse_remapping() {
            front_end.tell(text::REMAP_ELSEWHERE.get(lang));
        }
        for output in self.game.app.outputs() {
            match output {
                Output::Audio(command) => self.speaker.apply(command, self.own.frame),
                Output::Haptic(haptic) if device == Device::Pad => self
                    .own
                    .controls
                    .used_ports()
                    .for_each(|port| self.speaker.shake(haptic, port, front_end)),
                Output::Share(_) if company != Company::Alone => {
                    front_end.tell(text::NOT_IN_NETPLAY.get(lang))
                }
                Output::Share(share) => self.pasted = self.progress.share(share, lang, front_end),
                Output::Quit => front_end.quit(),
                // The ledger has what is stored, and nothing is recorded.
                _ => {}
            }
        }
    }

    fn note_purpose(&mut self, front_end: &impl FrontEnd) -> Purpose {
        let purpose = front_end.purpose();
        if purpose == Purpose::Netplay {
            self.netplay_frames = NETPLAY_LAPSE_FRAMES;
        }
        purpose
    }

    /// Writes a state into `out`, which should be [`state::SIZE`] zeros: netplay compares every byte. Says whether
    /// it could.
    pub fn save(&mut self, out: &mut [u8], front_end: &mut impl FrontEnd) -> bool {
        self.note_purpose(front_end);
        let written = self.write_state(out);
        if let Err(cause) = &written {
            front_end.tell(text::state::NOT_SAVED.get(self.game.app.lang()));
            front_end.warn(&format!("cannot save a state: {cause}"));
        }
        written.is_ok()
    }

    fn write_state(&mut self, out: &mut [u8]) -> Result<(), Box<dyn std::error::Error>> {
        self.contents.clear();
        serde_json::to_writer(&mut self.contents, &self.own)?;
        self.contents.push(b'\n');
        self.game.save(&mut self.contents, state::ROOM)?;
        Ok(state::wrap(&self.contents, self.build, out).ok_or("the front end's buffer is too small")?)
    }

    /// Goes to a state. If it is refused, the player is told and nothing has changed.
    pub fn load(&mut self, state: &[u8], front_end: &mut impl FrontEnd) -> Result<(), Refusal> {
        let purpose = self.note_purpose(front_end);
        self.read_state(state, purpose).inspect_err(|refusal| {
            front_end.tell(refusal.words().get(self.game.app.lang()));
            front_end.warn(&refusal.line());
        })
    }

    fn read_state(&mut self, state: &[u8], purpose: Purpose) -> Result<(), Refusal> {
        let mut parts = state::unwrap(state, self.build)?.splitn(2, |&byte| byte == b'\n');
        let own: Own = serde_json::from_slice(parts.next().unwrap_or_default()).map_err(Refusal::damaged)?;
        let company = match self.company() {
            Company::Alone => Company::Alone,
            _ if own.host == self.name => Company::Host,
            _ => Company::Guest,
        };
        self.game.load(parts.next().unwrap_or_default(), company).map_err(Refusal::damaged)?;
        self.own = own;
        if purpose == Purpose::Player {
            self.speaker.forget();
        }
        Ok(())
    }

    /// Stores the play in progress, and starts again as the content did.
    pub fn reset(&mut self, front_end: &mut impl FrontEnd) {
        let company = self.company();
        // In netplay each side is reset, and must come to the same place with the same progress.
        if company != Company::Alone {
            return self.game.go_home(company);
        }
        self.close(front_end);
        match launch(&self.header, self.game.stored().clone(), self.options, front_end) {
            Ok(game) => (self.game, self.own.owed) = (game, 0),
            Err(cause) => front_end.warn(&format!("cannot start again: {cause}")),
        }
    }

    /// Stores the play in progress and all else that has changed.
    pub fn close(&mut self, front_end: &mut impl FrontEnd) {
        self.game.close(self.company());
        self.progress.flush(&mut self.game, front_end);
        self.speaker.stop(front_end);
    }

    /// The language showing.
    pub fn lang(&self) -> Lang {
        self.game.app.lang()
    }
}

/// Content is a script's header, of which only what chooses a play is taken.
fn header_of(content: &[u8]) -> Result<Header, String> {
    let script = decode_text(content).map_err(|error| error.to_string())?.parse::<Script>();
    let Header { game, seed, date, options, .. } = script.map_err(|error| error.to_string())?.header;
    let game = game.ok_or("the file has no line such as `game snake`")?;
    Ok(Header { game: Some(game), seed, date, options, ..Header::default() })
}

fn launch(
    header: &Header,
    shelf: Shelf,
    options: Chosen,
    front_end: &impl FrontEnd,
) -> Result<Restorable, String> {
    let header =
        Header { lang: options.lang, size: Some(options.size), device: Some(Device::Pad), ..header.clone() };
    let launch = for_player(Launch { shelf, ..Launch::new(GAMES, header) }, &[], fresh_seed());
    let mut game = Restorable::new(Launch { system_lang: front_end.lang(), ..launch })
        .map_err(|error| error.to_string())?;
    game.app.set_today(local_time().date);
    Ok(game)
}
