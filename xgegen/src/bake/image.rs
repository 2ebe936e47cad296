//! Decodes PNG and JPEG files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use xgegen_runtime::picture::LONGEST_SIDE;

/// Pixels in the layout of the runtime's `Image`.
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

pub fn decode(path: &str, bytes: &[u8]) -> Result<Raster, String> {
    let broken = |error: ImageError| format!("cannot read `{path}` as a PNG or JPEG image: {error}");
    let format = image::guess_format(bytes).map_err(broken)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().map_err(broken)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(broken)?;
    image.apply_orientation(orientation);
    Ok(Raster { width: image.width(), height: image.height(), pixels: image.into_rgba8().into_raw() })
}

pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    if width.max(height) > LONGEST_SIDE {
        return Err(format!("the picture is {width} by {height} pixels, but the most is {LONGEST_SIDE} each way"));
    }
    Ok(())
}
