plugins { java }

apply(from = rootProject.file("gradle/java.gradle.kts"))

// What it lists is tested with the bridge's check of that list.
dependencies { testImplementation(project(":bridge")) }

// It reads bytecode with the JDK's own ClassFile API.
tasks.withType<JavaCompile>().configureEach { options.release = 25 }
