//! The systems that a release has libraries for.

use std::env::consts::{ARCH, OS};
use std::fmt::{self, Display};

use anyhow::{Context, Result};

/// The oldest glibc that the libraries run on: CentOS 7's, and the first for ARM64.
pub(crate) const GLIBC: &str = "2.17";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Os {
    Glibc,
    Musl,
    Windows,
    Mac,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cpu {
    X86_64,
    Aarch64,
}

/// It displays as the name that the bridge's `NativeSystem` gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct System {
    pub(crate) os: Os,
    pub(crate) cpu: Cpu,
}

impl System {
    pub(crate) const ALL: [Self; 7] = [
        Self {
            os: Os::Glibc,
            cpu: Cpu::X86_64,
        },
        Self {
            os: Os::Glibc,
            cpu: Cpu::Aarch64,
        },
        Self {
            os: Os::Musl,
            cpu: Cpu::X86_64,
        },
        Self {
            os: Os::Musl,
            cpu: Cpu::Aarch64,
        },
        Self {
            os: Os::Windows,
            cpu: Cpu::X86_64,
        },
        Self {
            os: Os::Mac,
            cpu: Cpu::Aarch64,
        },
        Self {
            os: Os::Mac,
            cpu: Cpu::X86_64,
        },
    ];

    /// The systems of these names, or all of them for no name.
    pub(crate) fn named(names: &[&str]) -> Result<Vec<Self>> {
        let known = Self::ALL.map(|system| system.to_string());
        for name in names {
            let found = known.iter().find(|known| known == name);
            found.with_context(|| {
                format!(
                    "`{name}` is not a system. The systems are: {}",
                    known.join(", ")
                )
            })?;
        }
        Ok(Self::ALL
            .into_iter()
            .filter(|system| names.is_empty() || names.contains(&&*system.to_string()))
            .collect())
    }

    /// The name of the one that this program runs on, which need not be among them.
    pub(crate) fn name_of_this() -> String {
        format!(
            "{OS}-{ARCH}{}",
            if cfg!(target_env = "musl") {
                "-musl"
            } else {
                ""
            }
        )
    }

    pub(crate) fn is_this(self) -> bool {
        self.to_string() == Self::name_of_this()
    }

    /// Rust's name for it.
    pub(crate) fn triple(self) -> String {
        let rest = match self.os {
            Os::Glibc => "unknown-linux-gnu",
            Os::Musl => "unknown-linux-musl",
            // Plain `gnu` has no section for each function, so its linker could drop no unused
            // code.
            Os::Windows => "pc-windows-gnullvm",
            Os::Mac => "apple-darwin",
        };
        format!("{}-{rest}", self.cpu)
    }

    pub(crate) fn library(self) -> &'static str {
        match self.os {
            Os::Glibc | Os::Musl => "libmadang_ffi.so",
            Os::Windows => "madang_ffi.dll",
            Os::Mac => "libmadang_ffi.dylib",
        }
    }
}

impl Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X86_64 => "x86_64",
            Self::Aarch64 => "aarch64",
        })
    }
}

impl Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (os, libc) = match self.os {
            Os::Glibc => ("linux", ""),
            Os::Musl => ("linux", "-musl"),
            Os::Windows => ("windows", ""),
            Os::Mac => ("macos", ""),
        };
        f.pad(&format!("{os}-{}{libc}", self.cpu))
    }
}

#[cfg(test)]
mod tests {
    use super::System;

    #[test]
    fn a_wrong_name_is_answered_with_the_right_ones() {
        let error = System::named(&["windows-x86_64", "alpine"])
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("`alpine`") && error.contains("linux-aarch64-musl, windows-x86_64"),
            "{error}"
        );
        assert_eq!(
            System::named(&["macos-aarch64"]).unwrap()[0].triple(),
            "aarch64-apple-darwin"
        );
    }
}
