//! A canvas as a PNG file.

use super::canvas::Canvas;

impl Canvas {
    /// The picture as a PNG file's bytes.
    pub fn to_png(&self) -> Vec<u8> {
        let rgb = self.rows().flatten().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.area().width as u32, self.area().height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&Vec::from_iter(rgb)))
            .expect("a canvas with pixels is a valid picture");
        file
    }
}
