//! Pages to bytes: the only user of printpdf and lopdf.
//!
//! printpdf turns each batch of pages into content streams, and the objects are written as they
//! come, so memory does not grow with the number of pages. `docs/architecture.md` says what each does.

mod archival;
mod art;
mod blanks;
mod catalog;
mod cmap;
mod content;
mod emoji;
mod file;
mod fonts;
mod image;
mod labels;
mod names;
mod resources;
mod search;
mod stream;

pub use search::opens_with_label;

use std::io::Write;

use lopdf::{Object, ObjectId, dictionary};
use rayon::prelude::*;

use super::Metadata;
use crate::Result;
use crate::paper::deflate::deflate;
use crate::paper::page::{Mark, Pages};
use file::PdfFile;
use resources::Resources;

/// Pages laid out at a time. Each batch is one branch of the page tree.
const BATCH: usize = 256;
/// Pages that one thread hands to printpdf at a time.
const SHARE: usize = 16;

/// Writes `pages`, and tells `progress` how many more are done.
pub fn write(
    pages: &dyn Pages,
    metadata: &Metadata,
    out: impl Write,
    mut progress: impl FnMut(usize) -> Result<()>,
) -> Result<()> {
    let mut file = PdfFile::new(out);
    let mut resources = Resources::new(&mut file);
    let size = pages.size();
    let root = file.reserve();
    let (mut branches, mut page_ids) = (Vec::new(), Vec::<ObjectId>::new());

    for first in (0..pages.count()).step_by(BATCH) {
        let indices = first..pages.count().min(first + BATCH);
        let batch: Vec<Vec<Mark>> = indices.into_par_iter().map(|index| pages.page(index)).collect();
        // Glyph codes and stamp names are given out in page order, whatever the threads do.
        for marks in &batch {
            resources.admit(marks, &mut file)?;
        }
        let encode = |share: Vec<Vec<Mark>>| {
            let streams = content::encode(share.iter().map(Vec::as_slice), size.height, &resources.names)?;
            Ok(streams.iter().map(|stream| deflate(stream)).collect())
        };
        let streams: Vec<Vec<_>> = batch.into_par_iter().chunks(SHARE).map(encode).collect::<Result<_>>()?;

        let branch = file.reserve();
        let mut page = dictionary! { "Type" => "Page", "Parent" => branch, "Resources" => resources.id };
        // Unlike the media box, these cannot be inherited.
        if let Some(trim) = pages.trim() {
            page.set("TrimBox", file::page_box(trim.finished, size.height));
            page.set("BleedBox", file::page_box(trim.bleed, size.height));
        }
        page_ids.extend(file.add_pages(page, &Vec::from_iter(streams.into_iter().flatten()))?);
        let kids = &page_ids[first..];
        let mut node = tree_node(kids, kids.len());
        node.set("Parent", root);
        file.put(branch, node)?;
        branches.push(branch);
        progress(kids.len())?;
    }

    let mut node = tree_node(&branches, page_ids.len());
    node.set("MediaBox", file::bounding_box(size));
    file.put(root, node)?;
    let is_archival = !resources.has_bare_cmyk;
    resources.finish(&mut file)?;
    let bookmarks = pages.bookmarks().into_iter().map(|(title, page)| (title, page_ids[page]));
    catalog::finish(file, root, &bookmarks.collect::<Vec<_>>(), metadata, is_archival)
}

fn tree_node(kids: &[ObjectId], pages: usize) -> lopdf::Dictionary {
    let kids: Vec<Object> = kids.iter().map(|&kid| kid.into()).collect();
    dictionary! { "Type" => "Pages", "Count" => pages as i64, "Kids" => kids }
}
