import java.util.zip.ZipFile

plugins { java }

apply(from = rootProject.file("gradle/host.gradle.kts"))

dependencies {
    implementation(libs.minestom)
    implementation(libs.slf4j.simple)
}

// Minestom needs Java 25.
tasks.withType<JavaCompile>().configureEach { options.release = 25 }

tasks.test {
    systemProperty("minestom.inside-test", true)
    // Packets then reach a test as objects, and not as bytes.
    systemProperty("minestom.grouped-packet", false)
}

val libraries =
    configurations.runtimeClasspath.get().incoming.artifactView { componentFilter { it is ModuleComponentIdentifier } }.files

// Several libraries have files of these names, and a jar can hold only one of each.
val mergeShared =
    tasks.register("mergeShared") {
        val jars = files(libraries)
        val merged = layout.buildDirectory.dir("merged").get().asFile
        inputs.files(jars)
        outputs.dir(merged)
        doLast {
            merged.deleteRecursively()
            for (jar in jars) {
                ZipFile(jar).use { zip ->
                    for (entry in zip.entries()) {
                        if (entry.name.matches(Regex("META-INF/(services/.+|LICENSE.*)"))) {
                            val file = merged.resolve(entry.name).apply { parentFile.mkdirs() }
                            file.appendBytes(zip.getInputStream(entry).readBytes() + '\n'.code.toByte())
                        }
                    }
                }
            }
        }
    }

tasks.jar {
    archiveFileName = "madang-server.jar"
    manifest.attributes("Main-Class" to "madang.standalone.Main", "Enable-Native-Access" to "ALL-UNNAMED")
    from(mergeShared)
    from(libraries.elements.map { jars -> jars.map { zipTree(it) } }) { exclude("module-info.class", "META-INF/**") }
}
