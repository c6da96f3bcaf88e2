//! The functions that the bridge expects of a library, read from its `native` declarations.

use anyhow::Result;

use super::Side;
use crate::{files, root};

pub(super) fn of(side: Side) -> Result<Vec<String>> {
    let mut functions = Vec::new();
    for file in files::under(&root().join("java-plugin/bridge/src/main/java/madang/bridge"))? {
        let class = file.file_stem().unwrap_or_default().to_string_lossy();
        if side == Side::Client || class != "VideoNative" {
            let java = files::read_text(&file)?;
            let heads = java
                .split(" static native ")
                .skip(1)
                .filter_map(|rest| rest.split('(').next());
            let methods = heads.filter_map(|head| head.split_whitespace().last());
            functions.extend(methods.map(|method| format!("Java_madang_bridge_{class}_{method}")));
        }
    }
    Ok(functions)
}

#[cfg(test)]
mod tests {
    use super::{Side, of};

    #[test]
    fn only_the_client_has_video() {
        let has = |side, name| {
            of(side)
                .unwrap()
                .contains(&format!("Java_madang_bridge_{name}"))
        };
        assert!(has(Side::Server, "Native_tick") && has(Side::Client, "Native_tick"));
        assert!(!has(Side::Server, "VideoNative_tick") && has(Side::Client, "VideoNative_tick"));
    }
}
