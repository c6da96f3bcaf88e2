//! The ad-hoc signature of a macOS library. Apple silicon kills a process that maps a page which
//! differs from it.

use anyhow::{Context, Result, bail, ensure};
use object::macho::{CS_ADHOC, CS_HASHTYPE_SHA256, LC_CODE_SIGNATURE, LinkeditDataCommand};
use object::read::macho::{CodeDirectory, MachOFile64};
use object::{BigEndian, LittleEndian};
use sha2::{Digest, Sha256};

pub(super) fn check(library: &[u8]) -> Result<()> {
    let (start, directory) = find(library)?;
    let header = directory.header();
    ensure!(
        header.flags.get(BigEndian).0 & CS_ADHOC.0 != 0,
        "its signature is not an ad-hoc one"
    );
    ensure!(
        header.hash_type == CS_HASHTYPE_SHA256,
        "its signature does not use SHA-256"
    );
    ensure!(
        directory.code_limit() == u64::from(start),
        "its signature does not cover all that comes before it"
    );
    for (number, page) in (0..).zip(library[..start as usize].chunks(1 << header.page_size)) {
        ensure!(
            directory.code_hash(number)? == &Sha256::digest(page)[..],
            "page {number} differs from its signature"
        );
    }
    Ok(())
}

/// Where the signature starts, and its list of hashes.
fn find(library: &[u8]) -> Result<(u32, CodeDirectory<'_>)> {
    let mut commands = MachOFile64::<LittleEndian>::parse(library)?.macho_load_commands()?;
    while let Some(command) = commands.next()? {
        if command.cmd() == LC_CODE_SIGNATURE {
            let place: &LinkeditDataCommand<_> = command.data()?;
            let mut blobs = place.code_signature(LittleEndian, library)?.blobs();
            let directory =
                blobs.find_map(|blob| blob.and_then(|blob| blob.code_directory()).transpose());
            return Ok((
                place.dataoff.get(LittleEndian),
                directory.context("its signature is empty")??,
            ));
        }
    }
    bail!("it is not signed")
}
