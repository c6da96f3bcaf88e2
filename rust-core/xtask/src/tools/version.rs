//! Reading a tool's version.

use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Version {
    pub(super) major: u32,
    pub(super) minor: u32,
}

impl Version {
    /// What `program --version` says, if it runs.
    pub(super) fn of(mut program: Command) -> Option<Self> {
        let output = program
            .arg("--version")
            .output()
            .ok()
            .filter(|output| output.status.success())?;
        Self::first_in(&String::from_utf8_lossy(&output.stdout))
    }

    pub(super) fn first_in(text: &str) -> Option<Self> {
        let from_first_digit = text.trim_start_matches(|c: char| !c.is_ascii_digit());
        let mut numbers = from_first_digit
            .split(|c: char| !c.is_ascii_digit())
            .map(str::parse);
        Some(Self {
            major: numbers.next()?.ok()?,
            minor: numbers.next().and_then(Result::ok).unwrap_or(0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Version;

    #[test]
    fn reads_each_tool_s_spelling() {
        for (text, major, minor) in [
            ("v22.11.0\n", 22, 11),
            ("\n-----\nGradle 9.3.1\n-----\nKotlin: 2.2", 9, 3),
            ("\"25\"", 25, 0),
        ] {
            assert_eq!(Version::first_in(text), Some(Version { major, minor }));
        }
        assert_eq!(Version::first_in("command not found"), None);
    }
}
