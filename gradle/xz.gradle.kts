// XZ for Java, compiled into the bridge under the bridge's own package, where no other mod's copy can meet it.

val xz = the<VersionCatalogsExtension>().named("libs").findLibrary("xz").get()
val xzSources = configurations.create("xzSources")

dependencies { xzSources(variantOf(xz) { classifier("sources") }) }

val renameXz =
    tasks.register<Sync>("renameXz") {
        from(zipTree(xzSources.elements.map { it.single() })) { include("org/**") }
        filteringCharset = "UTF-8"
        filter { line: String -> line.replace("org.tukaani.xz", "madang.bridge.xz") }
        into(layout.buildDirectory.dir("xz/java"))
    }

val compileXz =
    tasks.register<JavaCompile>("compileXz") {
        source(renameXz)
        classpath = files()
        destinationDirectory = layout.buildDirectory.dir("xz/classes")
        // Our lints are for our code.
        options.compilerArgs.clear()
    }

val xzClasses = files(compileXz.flatMap { it.destinationDirectory })

dependencies {
    "compileOnly"(xzClasses)
    "testCompileOnly"(xzClasses)
}

the<SourceSetContainer>()["main"].output.dir(mapOf("builtBy" to compileXz), layout.buildDirectory.dir("xz/classes"))
