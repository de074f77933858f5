//! A QR code.

use qrcodegen::{QrCode, QrCodeEcc};

pub struct Qr(QrCode);

/// Dark squares side by side, counted in squares from the top left.
pub struct QrBar {
    pub column: i32,
    pub row: i32,
    pub length: i32,
}

impl Qr {
    /// `None` if `text` is too long for any. A serial and a seed take 25 squares a side.
    pub fn new(text: &str) -> Option<Self> {
        // Layouts are made for that size, so a long seed gives up some correction to keep it.
        let medium = QrCode::encode_text(text, QrCodeEcc::Medium).ok().filter(|code| code.size() <= 25);
        medium.or_else(|| QrCode::encode_text(text, QrCodeEcc::Low).ok()).map(Self)
    }

    /// In squares.
    pub fn side(&self) -> i32 {
        self.0.size()
    }

    pub fn bars(&self) -> impl Iterator<Item = QrBar> {
        let squares = (0..self.side()).flat_map(|row| (0..self.side()).map(move |column| (column, row)));
        let is_dark = |column, row| self.0.get_module(column, row);
        squares.filter(move |&(column, row)| is_dark(column, row) && !is_dark(column - 1, row)).map(
            move |(column, row)| QrBar {
                column,
                row,
                length: (column..).take_while(|&next| is_dark(next, row)).count() as i32,
            },
        )
    }
}
