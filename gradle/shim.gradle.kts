// A host whose API is not on Maven Central. It compiles against the signatures in src/declarations, which are never
// packed, and `checkApi -Pmadang.api=JARS` holds the finished jar against the real thing.

apply(from = rootProject.file("gradle/host.gradle.kts"))

val declarations = the<SourceSetContainer>().create("declarations")

// What the host provides at run time and Maven Central has too.
val provided = configurations.create("provided")
val checker = configurations.create("checker")

// Modules besides the bridge whose classes go into the jar, and their declarations.
val packed = configurations.create("packed") { isTransitive = false }
val sharedDeclarations = configurations.create("sharedDeclarations")

// NeoForge has no build against its published artifacts.
val usesDeclarations by extra(!providers.gradleProperty("upstream").isPresent || name == "neoforge")

configurations.named("declarationsCompileOnly") { extendsFrom(provided) }

dependencies {
    checker(project(":api-check"))
    if (usesDeclarations) {
        "compileOnly"(declarations.output)
        configurations.named("compileOnly") { extendsFrom(provided) }
    }
}

// The checker needs a newer Java than the Paper plugin may ask for.
checker.attributes.attribute(TargetJvmVersion.TARGET_JVM_VERSION_ATTRIBUTE, 25)

val jar = tasks.named<Jar>("jar") { archiveFileName = "madang-${project.name}.jar" }

// What the jar needs from its host, which the bridge's StartupCheck resolves at start.
val main = the<SourceSetContainer>()["main"]
val references = layout.buildDirectory.dir("references")
val listReferences =
    tasks.register<JavaExec>("listReferences") {
        val paths = listOf(files(main.output.classesDirs, configurations["bridge"], packed), files(main.compileClasspath))
        val list = references.get().file("madang/references.txt").asFile.path
        classpath = checker
        mainClass = "madang.apicheck.ReferenceList"
        jvmArgs("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
        inputs.files(paths)
        outputs.dir(references)
        argumentProviders.add(
            CommandLineArgumentProvider { listOf(list) + paths.map { path -> path.filter { it.exists() }.asPath } },
        )
    }

main.output.dir(mapOf("builtBy" to listReferences), references)

tasks.named<ProcessResources>("processResources") {
    val stamp = mapOf("version" to project.version)
    inputs.properties(stamp)
    expand(stamp)
}

tasks.named<Test>("test") {
    inputs.files(jar)
    systemProperty("madang.jar", jar.get().archiveFile.get().asFile)
}

// Registers a task that links the jar against `api`.
extra["linkageTask"] = { name: String, api: FileCollection ->
    tasks.register<JavaExec>(name) {
        val paths = listOf(files(jar), files(declarations.output.classesDirs, sharedDeclarations), api)
        group = "verification"
        classpath = checker
        mainClass = "madang.apicheck.ApiCheck"
        jvmArgs("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
        inputs.files(paths)
        argumentProviders.add(CommandLineArgumentProvider { paths.map { it.asPath } })
    }
}
