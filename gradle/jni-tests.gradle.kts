// Tests that load the real library run under -Xcheck:jni, and any of its warnings fails them.

tasks.withType<Test>().configureEach {
    // The JVM prints those warnings past System.out, so they are read back from its own log.
    val logs = layout.buildDirectory.dir("jvm-logs/$name").get().asFile
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-Xcheck:jni")
    jvmArgs("-XX:+UnlockDiagnosticVMOptions", "-XX:+LogVMOutput", "-XX:LogFile=$logs/jvm.log")
    doFirst {
        logs.deleteRecursively()
        logs.mkdirs()
    }
    doLast {
        val warnings = logs.resolve("jvm.log").readLines().filter { "in native method" in it || "WARNING: JNI" in it }
        check(warnings.isEmpty()) { "-Xcheck:jni complained; see $logs:\n${warnings.distinct().joinToString("\n")}" }
    }
}
