// A mod: a shim whose jar also holds java-plugin/minecraft. `checkApi -Pmadang.api=JARS` links it against a real game.

apply(from = rootProject.file("gradle/shim.gradle.kts"))

val catalogue = the<VersionCatalogsExtension>().named("libs")
val sets = the<SourceSetContainer>()
val shared = project(":minecraft").projectDir.resolve("src/main")
val sharedDeclarations = files(configurations["sharedDeclarations"])
val usesDeclarations: Boolean by extra

dependencies {
    addProvider("provided", catalogue.findBundle("minecraft").get())
    "sharedDeclarations"(project(":minecraft", "declared"))
    "declarationsCompileOnly"(sharedDeclarations)
    "testImplementation"(testFixtures(project(":minecraft")))
    "testImplementation"(sets["declarations"].output)
    if (usesDeclarations) {
        "packed"(project(":minecraft"))
        "implementation"(project(":minecraft"))
        "compileOnly"(sharedDeclarations)
    }
}

// Last, so that a fake comes before the declaration whose place it takes.
sets["test"].compileClasspath += sharedDeclarations
sets["test"].runtimeClasspath += sharedDeclarations

if (usesDeclarations) {
    val packed = configurations["packed"]
    tasks.named<Jar>("jar") {
        dependsOn(packed)
        from(zipTree(packed.elements.map { it.single() })) { exclude("META-INF/MANIFEST.MF") }
    }
} else {
    sets["main"].java.srcDir(shared.resolve("java"))
    sets["main"].resources.srcDir(shared.resolve("resources"))
}

tasks.withType<JavaCompile>().configureEach { options.release = 25 }

val linkageTask: (String, FileCollection) -> TaskProvider<JavaExec> by extra
val realApi = providers.gradleProperty("madang.api").map { it.split(File.pathSeparator) }.orElse(listOf())
linkageTask("checkApi", files(realApi) + configurations["provided"])
