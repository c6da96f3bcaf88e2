plugins { java }

apply(from = rootProject.file("gradle/mod.gradle.kts"))

dependencies {
    // The one part of NeoForge that Maven Central has, so the tests post their events on the real thing.
    "provided"(libs.neoforge.bus) { isTransitive = false }
    testImplementation(libs.neoforge.bus) { isTransitive = false }
    testRuntimeOnly(libs.bundles.neoforge.bus.runtime)
}
