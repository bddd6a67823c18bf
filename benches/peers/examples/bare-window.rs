//! The least that a winit and softbuffer program can do: show one colour in a window of the launcher's size.

use std::error::Error;
use std::rc::Rc;

use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Bare(Option<Surface<Rc<Window>, Rc<Window>>>);

impl Bare {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Outcome<()> {
        let attributes = Window::default_attributes().with_inner_size(LogicalSize::new(1280, 720));
        let window = Rc::new(event_loop.create_window(attributes)?);
        window.request_redraw();
        self.0 = Some(Surface::new(&Context::new(window.clone())?, window)?);
        Ok(())
    }

    fn paint(&mut self) -> Outcome<()> {
        let Some(surface) = &mut self.0 else { return Ok(()) };
        let size = surface.window().inner_size();
        surface.resize(size.width.try_into()?, size.height.try_into()?)?;
        let mut buffer = surface.buffer_mut()?;
        buffer.fill(0x10_1828);
        Ok(buffer.present()?)
    }
}

impl ApplicationHandler for Bare {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.open(event_loop).expect("the window should open");
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.paint().expect("the window should take pixels"),
            WindowEvent::CloseRequested => event_loop.exit(),
            _ => {}
        }
    }
}

fn main() -> Outcome<()> {
    Ok(EventLoop::new()?.run_app(&mut Bare::default())?)
}
