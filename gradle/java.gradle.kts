// What every Java module shares: lints, the formatter and JUnit. A module applies `java` or `java-library`, then
//     apply(from = rootProject.file("gradle/java.gradle.kts"))
// It compiles for Java 21 unless it sets `options.release` itself.

val catalogue = the<VersionCatalogsExtension>().named("libs")

fun library(name: String) = catalogue.findLibrary(name).get()

// Error Prone and the formatter both work on javac's own syntax trees.
val javacInternals =
    listOf("api", "code", "comp", "file", "main", "model", "parser", "processing", "tree", "util")
        .map { "--add-opens=jdk.compiler/com.sun.tools.javac.$it=ALL-UNNAMED" }
val shortLived = listOf("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")

val formatter = configurations.create("formatter")

dependencies {
    formatter(library("formatter"))
    "testImplementation"(library("junit-jupiter"))
    "testRuntimeOnly"(library("junit-launcher"))
}

the<SourceSetContainer>().configureEach {
    dependencies.addProvider(compileOnlyConfigurationName, library("jspecify"))
    dependencies.addProvider(annotationProcessorConfigurationName, library("errorprone"))
    dependencies.addProvider(annotationProcessorConfigurationName, library("nullaway"))
}

tasks.withType<JavaCompile>().configureEach {
    // NullAway holds the shipped code to its `@NullMarked` packages.
    val nullAway = if (name == "compileJava") "ERROR" else "OFF"
    mustRunAfter("format")
    options.release = 21
    options.encoding = "UTF-8"
    options.isFork = true
    options.forkOptions.memoryMaximumSize = "512m"
    options.forkOptions.jvmArgs = javacInternals + shortLived
    options.compilerArgs.addAll(
        listOf(
            // `classfile` only reports annotations missing from other people's jars.
            "-Xlint:all,-classfile,-processing",
            "-Werror",
            "-XDcompilePolicy=simple",
            "-XDaddTypeAnnotationsToSymbol=true",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepExcludedPaths:.*/build/generated/.* " +
                "-Xep:NullAway:$nullAway -XepOpt:NullAway:OnlyNullMarked=true",
        ),
    )
}

fun formatterTask(name: String, purpose: String, vararg flags: String) =
    tasks.register<JavaExec>(name) {
        val sources = fileTree("src") { include("**/*.java") }
        group = "verification"
        description = purpose
        classpath = formatter
        mainClass = "com.palantir.javaformat.java.Main"
        jvmArgs(javacInternals + shortLived)
        args("--palantir", "--skip-reflowing-long-strings", *flags)
        argumentProviders.add(CommandLineArgumentProvider { sources.map { it.path } })
        inputs.files(sources)
        outputs.upToDateWhen { true }
    }

formatterTask("format", "Formats the Java sources.", "--replace")
val checkFormat = formatterTask("checkFormat", "Lists unformatted Java sources.", "--dry-run", "--set-exit-if-changed")

tasks.named("check") { dependsOn(checkFormat) }

tasks.withType<Test>().configureEach {
    useJUnitPlatform()
    jvmArgs(shortLived)
    // Under the C locale a JVM cannot name a file in Korean.
    environment("LC_ALL", "C.UTF-8")
    testLogging {
        events("failed", "skipped")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
}
