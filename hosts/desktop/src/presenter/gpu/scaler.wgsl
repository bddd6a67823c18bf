// The arithmetic of the software upscale, one window pixel at a time. See `upscale` in hosts/common.

struct Placement {
    origin: vec2u,
    size: vec2u,
    source: vec2u,
    // The thickness of a scanline along each axis.
    band: vec2u,
    darkness: u32,
    is_srgb: u32,
    // GLES wants a multiple of 16 bytes.
    padding: vec2u,
}

@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var<uniform> place: Placement;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

// The frame's 0xAARRGGBB words were uploaded as they lie in memory, blue first.
fn texel(x: u32, y: u32) -> vec3u {
    return vec3u(round(textureLoad(frame, vec2u(x, y), 0).bgr * 255.0));
}

fn blend(first: vec3u, second: vec3u, weight: u32) -> vec3u {
    return (first * weight + second * (256u - weight)) / 256u;
}

fn dark_before(at: vec2u) -> vec2u {
    let light = place.size - place.band;
    return at / place.size * place.band + max(at % place.size, light) - light;
}

@fragment
fn colour(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let start = (vec2u(position.xy) - place.origin) * place.source;
    let end = start + place.source;
    let own = (end - 1u) / place.size;
    let before = max(own, vec2u(1u)) - 1u;
    let seam = (max(own * place.size, start) - start) * 256u / place.source;
    let shade = (dark_before(end) - dark_before(start)) * place.darkness / place.source;

    let black = vec3u(0u);
    let line = blend(black, blend(texel(before.x, own.y), texel(own.x, own.y), seam.x), shade.x);
    let line_above = blend(black, blend(texel(before.x, before.y), texel(own.x, before.y), seam.x), shade.x);
    let encoded = vec3f(blend(black, blend(line_above, line, seam.y), shade.y)) / 255.0;

    // An sRGB surface encodes what it is given, so decode first.
    let decoded = select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded <= vec3f(0.04045));
    return vec4f(select(encoded, decoded, place.is_srgb != 0u), 1.0);
}
