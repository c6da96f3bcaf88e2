// The bridge's tests without the bridge, in one folder: `cargo xtask test --platforms` runs them against a release jar
// in other systems' JVMs.

val console = configurations.create("console") { extendsFrom(configurations["testFixturesApi"]) }
val catalogue = the<VersionCatalogsExtension>().named("libs")
val sets = the<SourceSetContainer>()

dependencies { console(catalogue.findLibrary("junit-console").get()) }

tasks.register<Sync>("travellingTests") {
    from(console)
    into("classes") { from(sets["test"].output, sets["testFixtures"].output) }
    into(layout.buildDirectory.dir("travelling-tests"))
}
