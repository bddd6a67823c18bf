//! Input devices made through uinput, which programs cannot tell from real ones.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use evdev::uinput::VirtualDevice;
use evdev::{
    AbsInfo, AbsoluteAxisCode as Abs, AttributeSet, BusType, EventSummary, FFEffectCode, FFEffectKind,
    InputEvent, InputId, KeyCode, PropType, RelativeAxisCode as Rel, UInputCode, UinputAbsSetup,
};
use isocade_vm_test::{Gadget, RawEvent, TOUCH_RANGE};

static RUMBLES: AtomicU32 = AtomicU32::new(0);

pub fn rumbles() -> u32 {
    RUMBLES.load(Ordering::Relaxed)
}

#[derive(Default)]
pub struct Gadgets(BTreeMap<Gadget, Arc<Mutex<VirtualDevice>>>);

impl Gadgets {
    pub fn plug(&mut self, gadget: Gadget) -> Result<()> {
        let device = Arc::new(Mutex::new(build(gadget)?));
        if matches!(gadget, Gadget::Pad | Gadget::OtherPad(_)) {
            let device = Arc::downgrade(&device);
            thread::spawn(move || run_motors(&device));
        }
        self.0.insert(gadget, device);
        Ok(())
    }

    pub fn unplug(&mut self, gadget: Gadget) -> Result<()> {
        self.0.remove(&gadget).map(drop).context("it is not plugged in")
    }

    pub fn emit(&self, gadget: Gadget, packets: Vec<(Vec<RawEvent>, u64)>) -> Result<()> {
        let device = self.0.get(&gadget).context("it is not plugged in")?;
        for (events, milliseconds) in packets {
            let events = Vec::from_iter(
                events.into_iter().map(|(kind, code, value)| InputEvent::new(kind, code, value)),
            );
            device.lock().unwrap().emit(&events)?;
            thread::sleep(Duration::from_millis(milliseconds));
        }
        Ok(())
    }
}

fn build(gadget: Gadget) -> Result<VirtualDevice> {
    let keys = |codes: &mut dyn Iterator<Item = u16>| AttributeSet::from_iter(codes.map(KeyCode));
    let device = VirtualDevice::builder()?.name("Test gadget");
    let (mut device, axes) = match gadget {
        Gadget::Pad | Gadget::OtherPad(_) => {
            let buttons = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
            let device = device
                .input_id(InputId::new(BusType::BUS_USB, 0x045e, 0x028e, 0x0114))
                .with_keys(&keys(&mut buttons.into_iter()))?
                .with_ff(&AttributeSet::from_iter([
                    FFEffectCode::FF_RUMBLE,
                    FFEffectCode::FF_PERIODIC,
                    FFEffectCode::FF_SQUARE,
                    FFEffectCode::FF_TRIANGLE,
                    FFEffectCode::FF_SINE,
                    FFEffectCode::FF_GAIN,
                ]))?
                .with_ff_effects_max(16);
            let sticks =
                [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RX, Abs::ABS_RY].map(|axis| (axis, -32768, 32767, 0));
            let triggers = [Abs::ABS_Z, Abs::ABS_RZ].map(|axis| (axis, 0, 255, 0));
            let hat = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y].map(|axis| (axis, -1, 1, 0));
            (device, [&sticks[..], &triggers, &hat].concat())
        }
        Gadget::Encoder => (
            device
                .input_id(InputId::new(BusType::BUS_USB, 0xf00d, 0x0123, 1))
                .with_keys(&keys(&mut (0x120..0x12a)))?,
            vec![(Abs::ABS_X, 0, 255, 127), (Abs::ABS_Y, 0, 255, 127)],
        ),
        Gadget::Touch => {
            let device = device
                .with_keys(&AttributeSet::from_iter([KeyCode::BTN_TOUCH]))?
                .with_properties(&AttributeSet::from_iter([PropType::DIRECT]))?;
            let places = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_MT_POSITION_X, Abs::ABS_MT_POSITION_Y];
            let fingers = [(Abs::ABS_MT_SLOT, 0, 9, 0), (Abs::ABS_MT_TRACKING_ID, 0, 65535, 0)];
            (device, [&places.map(|axis| (axis, 0, TOUCH_RANGE, 0))[..], &fingers].concat())
        }
        Gadget::Keyboard => (device.with_keys(&keys(&mut (1..128)))?, Vec::new()),
        Gadget::Mouse => (
            device
                .with_keys(&AttributeSet::from_iter([KeyCode::BTN_LEFT, KeyCode::BTN_RIGHT]))?
                .with_relative_axes(&AttributeSet::from_iter([Rel::REL_X, Rel::REL_Y]))?,
            Vec::new(),
        ),
    };
    for (axis, least, most, value) in axes {
        device = device
            .with_absolute_axis(&UinputAbsSetup::new(axis, AbsInfo::new(value, least, most, 0, 0, 0)))?;
    }
    Ok(device.build()?)
}

/// Answers the kernel's requests about effects, for as long as the pad is plugged in.
fn run_motors(pad: &Weak<Mutex<VirtualDevice>>) -> Result<()> {
    while let Some(pad) = pad.upgrade() {
        let mut pad = pad.lock().unwrap();
        let events: Vec<_> = if has_events(&pad) { pad.fetch_events()?.collect() } else { Vec::new() };
        for event in events {
            match event.destructure() {
                EventSummary::UInput(event, UInputCode::UI_FF_UPLOAD, _) => {
                    let upload = pad.process_ff_upload(event)?;
                    let is_felt =
                        matches!(upload.effect().kind, FFEffectKind::Rumble { strong_magnitude: 1.., .. });
                    RUMBLES.fetch_add(is_felt.into(), Ordering::Relaxed);
                }
                EventSummary::UInput(event, UInputCode::UI_FF_ERASE, _) => drop(pad.process_ff_erase(event)?),
                _ => {}
            }
        }
        drop(pad);
        thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

fn has_events(pad: &VirtualDevice) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    poll(&mut [PollFd::new(pad, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
}
