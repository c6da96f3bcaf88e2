// The version is stated once, in Cargo.toml, so that a jar and the library in it cannot disagree.
val cargoToml = providers.fileContents(layout.projectDirectory.file("Cargo.toml")).asText.get()
val cargoVersion = Regex("""(?m)^version = "(.+)"""").find(cargoToml)!!.groupValues[1]

allprojects {
    group = "madang"
    version = cargoVersion
}
