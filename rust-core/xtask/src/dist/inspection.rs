//! What can be told of a library without running it: that it is stripped, whole, and needs only its
//! system's own.

use anyhow::{Result, ensure};
use object::read::ImportFlags;
use object::{Architecture, Object, ObjectKind, ObjectSymbol};

use super::{Side, exports, signature};
use crate::system::{Cpu, GLIBC, Os, System};

/// Room for the C libraries' own functions, which Zig exports on macOS. All of Rust's would be tens
/// of thousands.
const MOST_EXPORTS: usize = 4000;

pub(super) fn check(bytes: &[u8], side: Side, system: System) -> Result<()> {
    let library = object::File::parse(bytes)?;
    let cpu = if system.cpu == Cpu::X86_64 {
        Architecture::X86_64
    } else {
        Architecture::Aarch64
    };
    ensure!(
        library.architecture() == cpu,
        "it is for {:?}",
        library.architecture()
    );
    ensure!(
        library.kind() == ObjectKind::Dynamic,
        "it is no shared library"
    );
    let locals = library
        .symbols()
        .filter(|symbol| symbol.is_local() && symbol.is_definition())
        .count();
    // The macOS linker keeps a few of its own.
    ensure!(
        locals < 10 && !library.has_debug_symbols(),
        "it is not stripped"
    );

    check_needs(&library, system.os)?;
    check_exports(&library, side, system.os)?;
    // Only on ARM does macOS refuse unsigned code, and only there does the linker sign.
    if system
        == (System {
            os: Os::Mac,
            cpu: Cpu::Aarch64,
        })
    {
        signature::check(bytes)?;
    }
    Ok(())
}

fn check_needs(library: &object::File<'_>, os: Os) -> Result<()> {
    for needed in library.import_libraries()? {
        let name = String::from_utf8_lossy(needed?.name());
        ensure!(
            comes_with(os, &name),
            "it needs {name}, which not every such system has"
        );
    }
    for import in library.imports()? {
        if let ImportFlags::Elf {
            version: Some(version),
            ..
        } = import?.flags()
        {
            let version = String::from_utf8_lossy(version);
            ensure!(
                os == Os::Glibc && is_old_glibc(&version),
                "it needs {version}"
            );
        }
    }
    Ok(())
}

fn comes_with(os: Os, library: &str) -> bool {
    let beginnings: &[&str] = match os {
        Os::Glibc => &[
            "libc.so.6",
            "libm.so.6",
            "libdl.so.2",
            "libpthread.so.0",
            "librt.so.1",
            "ld-linux-",
        ],
        Os::Musl => return library == "libc.so",
        Os::Windows => &[
            "api-ms-win-",
            "advapi32.",
            "bcrypt.",
            "bcryptprimitives.",
            "kernel32.",
            "ntdll.",
            "userenv.",
            "ws2_32.",
        ],
        Os::Mac => &[
            "/usr/lib/libsystem.b.dylib",
            "/usr/lib/libiconv.2.dylib",
            "/usr/lib/libcharset.1.dylib",
        ],
    };
    beginnings
        .iter()
        .any(|beginning| library.to_lowercase().starts_with(beginning))
}

fn is_old_glibc(version: &str) -> bool {
    let numbers = |text: &str| {
        text.split('.')
            .map(|number| number.parse().unwrap_or(u32::MAX))
            .collect::<Vec<_>>()
    };
    version
        .strip_prefix("GLIBC_")
        .is_some_and(|version| numbers(version) <= numbers(GLIBC))
}

fn check_exports(library: &object::File<'_>, side: Side, os: Os) -> Result<()> {
    let mut found = Vec::new();
    for export in library.exports()? {
        found.extend(
            export?
                .name()
                .into_name()
                .map(|name| String::from_utf8_lossy(name).into_owned()),
        );
    }
    ensure!(
        found.len() <= MOST_EXPORTS,
        "it exports {} symbols, so its unused code was kept",
        found.len()
    );
    let wanted = exports::of(side)?;
    for function in exports::of(Side::Client)? {
        let has = found.contains(&format!(
            "{}{function}",
            if os == Os::Mac { "_" } else { "" }
        ));
        ensure!(
            has == wanted.contains(&function),
            "it {} {function}",
            if has { "should not have" } else { "lacks" }
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_hosts_often_lack_is_refused() {
        assert!(is_old_glibc("GLIBC_2.2.5") && is_old_glibc("GLIBC_2.17"));
        assert!(
            !is_old_glibc("GLIBC_2.29")
                && !is_old_glibc("GLIBC_PRIVATE")
                && !is_old_glibc("GCC_3.0")
        );
        assert!(
            comes_with(Os::Windows, "KERNEL32.dll") && !comes_with(Os::Windows, "VCRUNTIME140.dll")
        );
        assert!(!comes_with(Os::Musl, "libgcc_s.so.1") && !comes_with(Os::Musl, "libc.so.6"));
        assert!(!comes_with(Os::Glibc, "libstdc++.so.6"));
    }
}
