//! Colours.

/// A colour, which a map shows as the nearest of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub(crate) rgb: [u8; 3],
    pub(crate) alpha: u8,
}

impl Color {
    /// White.
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    /// The darkest colour that a map has.
    pub const BLACK: Self = Self::hex(0x0D0D0D);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self {
            rgb: [red, green, blue],
            alpha: u8::MAX,
        }
    }

    /// The same colour, covering only `percent` of what is under it.
    pub const fn faded(self, percent: u8) -> Self {
        Self {
            alpha: (percent as u32 * 255 / 100) as u8,
            ..self
        }
    }

    /// With its channels multiplied by its alpha, as tiny-skia keeps pixels.
    pub(crate) fn premultiplied(self) -> [u8; 4] {
        let [red, green, blue] = self.rgb.map(|channel| scale(channel, self.alpha));
        [red, green, blue, self.alpha]
    }
}

/// Lays a premultiplied pixel over an opaque one.
pub(crate) fn cover(under: &mut [u8; 3], [red, green, blue, alpha]: [u8; 4]) {
    for (under, over) in under.iter_mut().zip([red, green, blue]) {
        *under = over.saturating_add(scale(*under, !alpha));
    }
}

fn scale(channel: u8, by: u8) -> u8 {
    ((u16::from(channel) * u16::from(by) + 127) / 255) as u8
}
