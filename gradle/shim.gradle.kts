// A host whose API is not on Maven Central. It compiles against the signatures in src/declarations, which are never
// packed, and `checkApi -Pmadang.api=JARS` holds the finished jar against the real thing.

apply(from = rootProject.file("gradle/host.gradle.kts"))

val declarations = the<SourceSetContainer>().create("declarations")

// What the host provides at run time and Maven Central has too.
val provided = configurations.create("provided")
val checker = configurations.create("checker")

configurations.named("declarationsCompileOnly") { extendsFrom(provided) }

dependencies {
    checker(project(":api-check"))
    if (!providers.gradleProperty("upstream").isPresent) {
        "compileOnly"(declarations.output)
        configurations.named("compileOnly") { extendsFrom(provided) }
    }
}

// The checker needs a newer Java than the Paper plugin may ask for.
checker.attributes.attribute(TargetJvmVersion.TARGET_JVM_VERSION_ATTRIBUTE, 25)

val jar = tasks.named<Jar>("jar") { archiveFileName = "madang-${project.name}.jar" }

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
        val paths = listOf(files(jar), files(declarations.output.classesDirs), api)
        group = "verification"
        classpath = checker
        mainClass = "madang.apicheck.ApiCheck"
        jvmArgs("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
        inputs.files(paths)
        argumentProviders.add(CommandLineArgumentProvider { paths.map { it.asPath } })
    }
}
