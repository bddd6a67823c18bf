//! Plays a script in the same program with no screen, to know what the guest's screen should show.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::machine::{Machine, Picture, until};

/// From a frame to the guest's screen.
const SCALE: usize = 2;

/// A kiosk with the default settings, after some steps.
pub struct Mirror {
    report: Value,
    pub frame: Picture,
}

impl Mirror {
    pub fn kiosk(steps: &str) -> Result<Self> {
        Self::of(&format!("attract 3600\n{steps}"))
    }

    pub fn of(script: &str) -> Result<Self> {
        fs::write("mirror.txt", format!("game menu\n{script}\nwait 60\n"))?;
        let output = Command::new("./isocade")
            .args(["run", "--script", "mirror.txt", "--shot", "mirror.png"])
            .output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(Self { report: serde_json::from_slice(&output.stdout)?, frame: Picture::read("mirror.png")? })
    }

    /// Left, top, width and height.
    fn target(&self, id: &str) -> Result<[usize; 4]> {
        let mut targets = self.report["targets"].as_array().into_iter().flatten();
        let target =
            targets.find(|target| target["id"] == id).with_context(|| format!("there is no @{id}"))?;
        Ok(["x", "y", "w", "h"].map(|key| target[key].as_u64().unwrap_or(0) as usize))
    }

    /// In frame pixels.
    pub fn middle_of(&self, id: &str) -> Result<(i32, i32)> {
        self.target(id).map(|[x, y, w, h]| ((x + w / 2) as i32, (y + h / 2) as i32))
    }

    /// Waits until every pixel of the screen is the frame's.
    pub fn await_screen(&self, machine: &mut Machine) -> Result<()> {
        let height = self.frame.bytes.len() / 3 / self.frame.width;
        until(|| self.check_area(machine, [0, 0, self.frame.width, height], "the frame"))
    }

    /// Waits until the screen has the face of the widget `id`.
    pub fn await_target(&self, machine: &mut Machine, id: &str) -> Result<()> {
        until(|| self.check_target(machine, id))
    }

    pub fn check_target(&self, machine: &mut Machine, id: &str) -> Result<()> {
        let [x, y, w, h] = self.target(id)?;
        self.check_area(machine, [x + 8, y + 8, w - 16, h - 16], id)
    }

    pub fn check_area(&self, machine: &mut Machine, [x, y, w, h]: [usize; 4], name: &str) -> Result<()> {
        let screen = machine.screen("screen")?;
        let mut points =
            (SCALE * y..SCALE * (y + h)).flat_map(|y| (SCALE * x..SCALE * (x + w)).map(move |x| (x, y)));
        let wrong = points.find(|&(x, y)| screen.at(x, y) != self.frame.at(x / SCALE, y / SCALE));
        ensure!(wrong.is_none(), "the screen does not show {name}: it differs at {wrong:?}");
        Ok(())
    }
}
