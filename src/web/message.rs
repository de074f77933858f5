//! A message is the length of some JSON in four bytes, that JSON, and then the bytes of the files that it lists.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Folder;
use super::refusal::Refusal;
use super::request::{Reply, Request};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    /// A [`Request`].
    #[cfg_attr(test, ts(as = "Request"))]
    request: Value,
    /// All that the folder is to hold.
    files: Vec<ListedFile>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Response {
    /// Just one of these two is there.
    reply: Option<Reply>,
    refusal: Option<Refusal>,
    warnings: Vec<String>,
    /// Those that the request wrote.
    files: Vec<ListedFile>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedFile {
    path: PathBuf,
    /// `None` for one that the folder has already, whose bytes are not sent again.
    size: Option<usize>,
}

/// Puts the message's files in `folder`, and takes all others out.
pub fn read(message: &[u8], folder: &Folder) -> Result<Request, Refusal> {
    let broken = || Refusal::plain("the page sent a broken message");
    let (length, rest) = message.split_first_chunk().ok_or_else(broken)?;
    let (json, mut rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or_else(broken)?;
    let Question { request, files } = serde_json::from_slice(json).map_err(|_| broken())?;
    folder.keep_only(files.iter().map(|file| file.path.as_path()));
    for ListedFile { path, size } in files {
        if let Some(size) = size {
            folder.put(&path, rest.split_off(..size).ok_or_else(broken)?);
        }
    }
    serde_path_to_error::deserialize(request).map_err(|error| Refusal::of_a_value(&error))
}

pub fn write(outcome: Result<Reply, Refusal>, warnings: Vec<String>, folder: &Folder) -> Vec<u8> {
    let written = folder.take_written();
    let files = written
        .iter()
        .map(|(path, bytes)| ListedFile { path: path.clone(), size: Some(bytes.len()) })
        .collect();
    let (reply, refusal) = outcome.map_or_else(|refusal| (None, Some(refusal)), |reply| (Some(reply), None));
    let json = serde_json::to_vec(&Response { reply, refusal, warnings, files })
        .expect("every key is text, and every path came as text");
    let length = (json.len() as u32).to_le_bytes();
    Vec::from_iter([&length[..], &json].into_iter().chain(written.iter().map(|(_, bytes)| &bytes[..])))
        .concat()
}
