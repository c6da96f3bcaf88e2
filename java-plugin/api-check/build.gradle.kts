plugins { java }

apply(from = rootProject.file("gradle/java.gradle.kts"))

// It reads bytecode with the JDK's own ClassFile API.
tasks.withType<JavaCompile>().configureEach { options.release = 25 }
