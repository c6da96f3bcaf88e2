// Tests that load the real library run under -Xcheck:jni, and any of its warnings fails them.

tasks.withType<Test>().configureEach {
    // The JVM prints those warnings past System.out, so they are read back from its own log.
    val logs = layout.buildDirectory.dir("jvm-logs/$name").get().asFile
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-Xcheck:jni")
    jvmArgs("-XX:+UnlockDiagnosticVMOptions", "-XX:+LogVMOutput", "-XX:LogFile=$logs/jvm.log")
    // Windows cannot delete a folder that holds a loaded library.
    if (System.getProperty("os.name").startsWith("Windows")) {
        systemProperty("junit.jupiter.tempdir.cleanup.mode.default", "never")
    }
    doFirst {
        logs.deleteRecursively()
        logs.mkdirs()
    }
    doLast {
        // Java Sound's own natives draw warnings too. The line after a warning names the method.
        val lines = (logs.resolve("jvm.log").readLines() + "").zipWithNext().filter { "com.sun.media.sound" !in it.second }
        val warnings = lines.map { it.first }.filter { "in native method" in it || "WARNING: JNI" in it }
        check(warnings.isEmpty()) { "-Xcheck:jni complained; see $logs:\n${warnings.distinct().joinToString("\n")}" }
    }
}
