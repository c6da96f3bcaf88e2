//! The resource pack: one sound event for each cut.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use serde_json::json;
use sha1::{Digest, Sha1};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use crate::cache::{Cache, hex};
use crate::{CachedFile, MediaError};

pub(crate) const NAMESPACE: &str = "madang";
/// The resource pack formats of Minecraft 1.20.2, the first to read a range of them, and of 26.3.
/// A client older than the server may come through ViaBackwards.
const FORMATS: [u32; 2] = [18, 97];
/// That of 1.21.8, the last to know neither `min_format` nor `max_format`.
const LAST_OLD_FORMAT: u32 = 64;

/// A resource pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The zip file.
    pub file: CachedFile,
    /// Its SHA-1 in hex, which a client checks and caches it by.
    pub sha1: String,
}

pub(crate) fn event(sound: &CachedFile) -> &str {
    sound.name.trim_end_matches(".ogg")
}

/// The pack of these sounds under their own names. It is the same each time.
pub(crate) fn build(
    cache: &Cache,
    description: &str,
    sounds: &[CachedFile],
) -> Result<Pack, MediaError> {
    let sounds = sounds.iter().map(|sound| (event(sound), &*sound.path));
    build_named(cache, description, &sounds.collect())
}

/// The sounds are in the order of their names, which says nothing of any other order.
pub(crate) fn build_named(
    cache: &Cache,
    description: &str,
    sounds: &BTreeMap<&str, &Path>,
) -> Result<Pack, MediaError> {
    let stem = cache.stem(&format!("{FORMATS:?} {:?}", sounds.keys()))?;
    let file = cache.make(format!("{stem}.zip"), |to| {
        Ok(write(description, sounds, to)?)
    })?;
    Ok(Pack {
        sha1: sha1(&file.path)?,
        file,
    })
}

/// The sound events of a pack that was built here.
pub(crate) fn events_in(pack: &Path) -> io::Result<Vec<String>> {
    let zip = ZipArchive::new(BufReader::new(File::open(pack)?))?;
    let mut events = Vec::new();
    for path in zip.file_names() {
        if let Some(name) = path?
            .rsplit('/')
            .next()
            .and_then(|it| it.strip_suffix(".ogg"))
        {
            events.push(format!("{NAMESPACE}:{name}"));
        }
    }
    Ok(events)
}

fn write(description: &str, sounds: &BTreeMap<&str, &Path>, to: &Path) -> io::Result<()> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let options = options.last_modified_time(DateTime::default());
    let mut zip = ZipWriter::new(BufWriter::new(File::create(to)?));

    // A new client refuses the old fields unless both ranges begin alike, and below format 65.
    let about = json!({
        "description": description,
        "pack_format": FORMATS[0],
        "supported_formats": [FORMATS[0], LAST_OLD_FORMAT],
        "min_format": FORMATS[0],
        "max_format": FORMATS[1],
    });
    zip.start_file("pack.mcmeta", options)?;
    serde_json::to_writer(&mut zip, &json!({ "pack": about }))?;

    let event =
        |name| json!({ "sounds": [{ "name": format!("{NAMESPACE}:{name}"), "stream": true }] });
    zip.start_file(format!("assets/{NAMESPACE}/sounds.json"), options)?;
    serde_json::to_writer(
        &mut zip,
        &sounds
            .keys()
            .map(|name| (name, event(name)))
            .collect::<BTreeMap<_, _>>(),
    )?;

    for (name, path) in sounds {
        zip.start_file(format!("assets/{NAMESPACE}/sounds/{name}.ogg"), options)?;
        io::copy(&mut File::open(path)?, &mut zip)?;
    }
    zip.finish()?.flush()
}

pub(crate) fn sha1(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut hash = Sha1::new();
    while let block @ [_, ..] = file.fill_buf()? {
        hash.update(block);
        let length = block.len();
        file.consume(length);
    }
    Ok(hex(&hash.finalize()))
}
