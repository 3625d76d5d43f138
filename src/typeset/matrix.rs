//! The squares of a QR code. A long book holds thousands, so each square takes one bit.

use qrcodegen::QrCode;

pub struct Matrix {
    /// The squares along a side.
    pub size: usize,
    bits: Box<[u8]>,
}

impl Matrix {
    pub fn new(code: &QrCode) -> Self {
        let size = code.size() as usize;
        let mut bits = vec![0; (size * size).div_ceil(8)];
        for at in (0..size * size).filter(|at| code.get_module((at % size) as i32, (at / size) as i32)) {
            bits[at / 8] |= 1 << (at % 8);
        }
        Self { size, bits: bits.into() }
    }

    /// Which squares of a row are dark.
    pub fn row(&self, y: usize) -> Vec<bool> {
        (y * self.size..(y + 1) * self.size).map(|at| self.bits[at / 8] & (1 << (at % 8)) != 0).collect()
    }
}
