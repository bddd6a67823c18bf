//! Reads an instrument's `key=value` settings.

use super::{pitch, words};
use crate::instrument::{Instrument, Layer, MAX_ARPEGGIO_STEPS, Pass};

const MAX_SECONDS: f32 = 30.0;

/// Applies settings to every layer. `gain` multiplies and `transpose` adds, which keeps the layers in
/// balance; the others replace.
pub fn apply(instrument: &mut Instrument, settings: &str) -> Result<(), String> {
    for pair in words::pairs(settings) {
        let (key, value) = pair?;
        match key {
            "note" => instrument.home_pitch = pitch::note(value)? as f32,
            "gate" => instrument.gate = words::number(key, value, 0.05..=2.0)?,
            "strum" => instrument.strum_seconds = words::number(key, value, 0.0..=0.5)?,
            _ => instrument.layers.iter_mut().try_for_each(|layer| set(layer, key, value))?,
        }
    }
    Ok(())
}

fn set(layer: &mut Layer, key: &str, value: &str) -> Result<(), String> {
    let within = |low, high| words::number(key, value, low..=high);
    let seconds = || within(0.0, MAX_SECONDS);
    let hertz = || within(0.01, 200.0);
    match key {
        "gain" => layer.gain = (layer.gain * within(0.0, 16.0)?).min(64.0),
        "pan" => layer.pan = within(-1.0, 1.0)?,
        "echo" => layer.echo_send = within(0.0, 1.0)?,
        "attack" => layer.attack_seconds = seconds()?,
        "decay" => layer.decay_seconds = seconds()?,
        "sustain" => layer.sustain = within(0.0, 1.0)?,
        "release" => layer.release_seconds = Some(within(0.005, MAX_SECONDS)?),
        "tremolo" => layer.tremolo.depth = within(0.0, 1.0)?,
        "tremolo-rate" => layer.tremolo.hertz = hertz()?,
        "transpose" => {
            layer.transpose_semitones =
                (layer.transpose_semitones + within(-60.0, 60.0)?).clamp(-120.0, 120.0);
        }
        "detune" => layer.detune_cents = within(0.0, 100.0)?,
        "bend" => layer.bend_semitones.amount = within(-60.0, 60.0)?,
        "bend-time" => layer.bend_semitones.seconds = seconds()?,
        "vibrato" => layer.vibrato_cents.depth = within(0.0, 2400.0)?,
        "vibrato-rate" => layer.vibrato_cents.hertz = hertz()?,
        "vibrato-delay" => layer.vibrato_delay_seconds = seconds()?,
        "arp" => {
            layer.arpeggio_semitones.clear();
            for step in value.split(',') {
                let too_many = |_| format!("arp has more than {MAX_ARPEGGIO_STEPS} steps");
                layer
                    .arpeggio_semitones
                    .try_push(words::number(key, step, -48.0..=48.0)?)
                    .map_err(too_many)?;
            }
        }
        "arp-rate" => layer.arpeggio_hertz = hertz()?,
        "duty" => layer.duty = within(0.02, 0.98)?,
        "pwm" => layer.duty_wobble.depth = within(0.0, 0.48)?,
        "pwm-rate" => layer.duty_wobble.hertz = hertz()?,
        "ratio" => layer.fm_ratio = within(0.1, 32.0)?,
        "index" => layer.fm_index = within(0.0, 20.0)?,
        "strike" => layer.fm_strike.amount = within(0.0, 20.0)?,
        "strike-time" => layer.fm_strike.seconds = seconds()?,
        "damping" => layer.string_damping = within(0.0, 1.0)?,
        "drive" => layer.drive = within(0.0, 50.0)?,
        "lowpass" => (layer.pass, layer.cutoff_hertz) = (Some(Pass::Low), within(20.0, 18_000.0)?),
        "bandpass" => (layer.pass, layer.cutoff_hertz) = (Some(Pass::Band), within(20.0, 18_000.0)?),
        "highpass" => (layer.pass, layer.cutoff_hertz) = (Some(Pass::High), within(20.0, 18_000.0)?),
        "resonance" => layer.resonance = within(0.5, 30.0)?,
        "sweep" => layer.sweep_octaves.amount = within(-8.0, 8.0)?,
        "sweep-time" => layer.sweep_octaves.seconds = seconds()?,
        "track" => layer.tracking = within(0.0, 1.0)?,
        _ => return Err(format!("`{key}` is not an instrument setting")),
    }
    Ok(())
}
