// A host's jar carries Madang's licences, and a notice for each Java library that is merged into it.
// `cargo xtask dist` writes the notices of the native library.

tasks.named<Jar>("jar") {
    metaInf { from(rootProject.files("LICENSE-APACHE", "LICENSE-MIT")) }
    manifest.attributes("SPDX-License-Identifier" to "MIT OR Apache-2.0")
}

// Paper and Fabric bring their own libraries.
if (name == "standalone") {
    val modules =
        configurations["runtimeClasspath"].incoming.artifacts.resolvedArtifacts.map { artifacts ->
            artifacts.mapNotNull { (it.id.componentIdentifier as? ModuleComponentIdentifier)?.displayName }.sorted()
        }
    val javaNotices =
        tasks.register("javaNotices") {
            val merged = modules
            val terms =
                mapOf(
                    "com.google.code.gson" to "Apache-2.0",
                    "com.google.errorprone" to "Apache-2.0",
                    "it.unimi.dsi" to "Apache-2.0",
                    "net.kyori" to "MIT, Copyright (c) KyoriPowered",
                    "net.minestom" to "Apache-2.0",
                    "org.jctools" to "Apache-2.0",
                    "org.jetbrains" to "Apache-2.0",
                    "org.jspecify" to "Apache-2.0",
                    "org.slf4j" to "MIT, Copyright (c) QOS.ch Sarl",
                    "space.vectrix.flare" to "MIT, Copyright (c) vectrix.space and contributors",
                )
            val file = layout.buildDirectory.file("notices/THIRD-PARTY-NOTICES-JAVA.txt")
            inputs.property("modules", merged)
            outputs.file(file)
            doLast {
                val lines =
                    merged.get().joinToString("") {
                        "$it: ${terms[it.substringBefore(':')] ?: error("Add $it to gradle/licences.gradle.kts.")}\n"
                    }
                val heading = "This jar holds these Java libraries. LICENSE-APACHE and LICENSE-MIT have the terms."
                file.get().asFile.writeText("$heading\n\n$lines")
            }
        }
    tasks.named<Jar>("jar") { metaInf { from(javaNotices) } }
}
