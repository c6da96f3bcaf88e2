plugins {
    `java-library`
    `java-test-fixtures`
}

apply(from = rootProject.file("gradle/java.gradle.kts"))
apply(from = rootProject.file("gradle/jni-tests.gradle.kts"))
apply(from = rootProject.file("gradle/natives.gradle.kts"))

dependencies {
    // Every host brings its own Gson.
    compileOnly(libs.gson)
    testFixturesApi(libs.gson)
    testFixturesApi(libs.junit.jupiter)
    testRuntimeOnly(files(tasks.named("packNatives")))
}

val jmh = sourceSets.create("jmh")

dependencies {
    "jmhImplementation"(sourceSets.main.get().output)
    "jmhImplementation"(libs.gson)
    "jmhImplementation"(libs.jmh.core)
    "jmhAnnotationProcessor"(libs.jmh.generator)
    "jmhRuntimeOnly"(files(tasks.named("packNatives")))
}

tasks.register<JavaExec>("jmh") {
    description = "Measures a tick through the library. `cargo xtask bench` runs it on a release build."
    classpath = jmh.runtimeClasspath
    mainClass = "madang.bridge.Benchmarks"
    // JMH itself uses Unsafe. Its forks inherit these flags.
    jvmArgs("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow")
}

tasks.check { dependsOn(jmh.classesTaskName) }

// VideoTest writes a file there that makes the default sound device a file.
tasks.test { environment("ALSA_CONFIG_PATH", temporaryDir.resolve("alsa.conf")) }
