//! A canvas as a PNG file: compressed rows inside three checksummed chunks. A whole PNG encoder
//! would add 40 KB to the program for kinds of picture that it never writes.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::canvas::Canvas;

/// 8 bits a channel, red, green and blue, and the only compression, filtering and order there are.
const PIXEL_FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
const UNFILTERED_ROW: u8 = 0;

impl Canvas {
    /// The picture as a PNG file's bytes.
    pub fn to_png(&self) -> Vec<u8> {
        let mut rows = Vec::new();
        for row in self.rows() {
            rows.push(UNFILTERED_ROW);
            row.iter().for_each(|pixel| rows.extend_from_slice(&pixel.to_be_bytes()[1..]));
        }
        let (width, height) = (self.area().width.to_be_bytes(), self.area().height.to_be_bytes());
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        add_chunk(&mut file, b"IHDR", &[&width[..], &height, &PIXEL_FORMAT].concat());
        add_chunk(&mut file, b"IDAT", &miniz_oxide::deflate::compress_to_vec_zlib(&rows, 3));
        add_chunk(&mut file, b"IEND", &[]);
        file
    }
}

fn add_chunk(file: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    let chunk = [kind, data].concat();
    let sum = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(&chunk);
    file.extend_from_slice(
        &[&(data.len() as u32).to_be_bytes(), &chunk[..], &sum.to_be_bytes()].concat(),
    );
}
