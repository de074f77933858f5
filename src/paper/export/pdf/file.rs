//! A PDF file whose objects are written once and then forgotten.

use std::io::Write;

use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, Writer};
use sha2::{Digest, Sha256};

use crate::Result;
use crate::paper::deflate::deflate;
use crate::paper::page::{Extent, Length, Point, Rect};

pub struct PdfFile<W> {
    out: W,
    pending: Vec<u8>,
    flushed: u64,
    /// Where each object starts; object `n` is at index `n - 1`.
    offsets: Vec<u64>,
    /// Of all that is written, for an ID that the content alone decides.
    hash: Sha256,
}

impl<W: Write> PdfFile<W> {
    pub fn new(out: W) -> Self {
        let pending = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n".to_vec();
        Self { out, pending, flushed: 0, offsets: Vec::new(), hash: Sha256::new() }
    }

    /// A number for an object that others refer to before it is [`put`](Self::put).
    pub fn reserve(&mut self) -> ObjectId {
        self.offsets.push(0);
        (self.offsets.len() as u32, 0)
    }

    pub fn put(&mut self, id: ObjectId, object: impl Into<Object>) -> Result<()> {
        self.put_parts(id, &[&written(object.into())?])
    }

    pub fn add(&mut self, object: impl Into<Object>) -> Result<ObjectId> {
        let id = self.reserve();
        self.put(id, object)?;
        Ok(id)
    }

    /// A page for each of these deflated `contents`, with these other `entries`. lopdf is too slow for so many.
    pub fn add_pages(&mut self, entries: Dictionary, contents: &[Vec<u8>]) -> Result<Vec<ObjectId>> {
        let entries = written(entries.into())?;
        let add_page = |content: &Vec<u8>| {
            let (stream, page) = (self.reserve(), self.reserve());
            let head = format!("<</Filter/FlateDecode/Length {}>>stream\n", content.len());
            self.put_parts(stream, &[head.as_bytes(), content, b"\nendstream"])?;
            let head = format!("<</Contents {} 0 R", stream.0);
            self.put_parts(page, &[head.as_bytes(), &entries["<<".len()..]])?;
            Ok(page)
        };
        contents.iter().map(add_page).collect()
    }

    pub fn finish(mut self, mut trailer: Dictionary) -> Result<()> {
        self.flush()?;
        let id = Object::String(self.hash.clone().finalize()[..16].to_vec(), StringFormat::Hexadecimal);
        let count = self.offsets.len() + 1;
        trailer.set("Size", count as i64);
        trailer.set("ID", vec![id.clone(), id]);

        write!(self.pending, "xref\n0 {count}\n0000000000 65535 f \n")?;
        for offset in &self.offsets {
            writeln!(self.pending, "{offset:010} 00000 n ")?;
        }
        self.pending.extend_from_slice(b"trailer\n");
        Writer::write_object(&mut self.pending, &trailer.into())?;
        write!(self.pending, "\nstartxref\n{}\n%%EOF\n", self.flushed)?;
        self.flush()?;
        Ok(self.out.flush()?)
    }

    fn put_parts(&mut self, (number, _): ObjectId, parts: &[&[u8]]) -> Result<()> {
        self.offsets[number as usize - 1] = self.flushed + self.pending.len() as u64;
        self.pending.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        self.pending.extend_from_slice(b" 0 obj\n");
        parts.iter().for_each(|part| self.pending.extend_from_slice(part));
        self.pending.extend_from_slice(b"\nendobj\n");
        if self.pending.len() > 1 << 16 { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        self.out.write_all(&self.pending)?;
        self.hash.update(&self.pending);
        self.flushed += self.pending.len() as u64;
        self.pending.clear();
        Ok(())
    }
}

fn written(object: Object) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Writer::write_object(&mut bytes, &object)?;
    Ok(bytes)
}

/// A compressed stream.
pub fn deflated(mut dictionary: Dictionary, data: &[u8]) -> Stream {
    dictionary.set("Filter", "FlateDecode");
    Stream::new(dictionary, deflate(data))
}

pub fn bounding_box(size: Extent) -> Vec<Object> {
    page_box(Rect { origin: Point::default(), size }, size.height)
}

/// `rect` on a page of this `height`, as a PDF counts: from the bottom left.
pub fn page_box(rect: Rect, height: Length) -> Vec<Object> {
    let edges = [rect.origin.x, height - rect.bottom(), rect.right(), height - rect.origin.y];
    edges.map(|edge| rounded(edge.to_pt()).into()).into()
}

/// To a hundredth of a point, which no printer can show, so that numbers stay short.
pub fn rounded(value: f64) -> f32 {
    hundredths(value) as f32 / 100.0
}

pub fn hundredths(value: f64) -> i32 {
    nearest(value * 100.0)
}

/// Like `f64::round`, which is a library call on baseline x86-64.
pub fn nearest(value: f64) -> i32 {
    (value + 0.5_f64.copysign(value)) as i32
}

/// Text for a viewer to show or copy, as UTF-16 in hex, in which no character has a meaning.
pub fn utf16(text: &str) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect()
}
