//! The render pass that enlarges the frame, in place of pixels' own, which knows nothing of our viewport.

use isocade_host::Frame;
use isocade_host::upscale::{SCANLINE_DARKNESS, scanline_thickness};
use pixels::{Pixels, wgpu};

/// `Placement` in the shader.
type Placement = [[u32; 2]; 6];

pub struct Scaler {
    pipeline: wgpu::RenderPipeline,
    placement: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl Scaler {
    pub fn new(pixels: &Pixels) -> Self {
        let device = pixels.device();
        let module = &device.create_shader_module(wgpu::include_wgsl!("scaler.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("scaler"),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(pixels.render_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let placement = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("placement"),
            size: size_of::<Placement>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { bindings: bindings(pixels, &pipeline, &placement), pipeline, placement }
    }

    /// Follows `pixels` to a new texture.
    pub fn bind(&mut self, pixels: &Pixels) {
        self.bindings = bindings(pixels, &self.pipeline, &self.placement);
    }

    /// Adds the pass that draws `frame` on `view`.
    pub fn record(
        &self,
        pixels: &Pixels,
        frame: Frame,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
    ) {
        let Frame { viewport, scanlines, .. } = frame;
        let (origin, size) = (viewport.picture.origin().as_uvec2(), viewport.picture.size().as_uvec2());
        let source = viewport.source.as_uvec2();
        let bands = match (scanlines, viewport.turn.is_sideways()) {
            (false, _) => [0, 0],
            (true, false) => [0, scanline_thickness(source.y, size.y)],
            (true, true) => [scanline_thickness(source.x, size.x), 0],
        };
        let tone = [SCANLINE_DARKNESS, pixels.render_texture_format().is_srgb().into()];
        let placement: Placement = [origin.into(), size.into(), source.into(), bands, tone, [0; 2]];
        pixels.queue().write_buffer(&self.placement, 0, bytemuck::bytes_of(&placement));
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
        pass.draw(0..3, 0..1);
    }
}

fn bindings(pixels: &Pixels, pipeline: &wgpu::RenderPipeline, placement: &wgpu::Buffer) -> wgpu::BindGroup {
    let frame = pixels.texture().create_view(&Default::default());
    pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("scaler"),
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&frame) },
            wgpu::BindGroupEntry { binding: 1, resource: placement.as_entire_binding() },
        ],
    })
}
