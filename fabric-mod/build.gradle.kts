buildscript {
    if (providers.gradleProperty("upstream").isPresent) {
        repositories {
            mavenCentral()
            maven("https://maven.fabricmc.net/")
        }
        dependencies { classpath("net.fabricmc:fabric-loom:1.16-SNAPSHOT") }
    }
}

plugins { java }

apply(from = rootProject.file("gradle/mod.gradle.kts"))

if (providers.gradleProperty("upstream").isPresent) {
    apply(plugin = "net.fabricmc.fabric-loom")
    dependencies {
        "minecraft"("com.mojang:minecraft:26.2")
        implementation("net.fabricmc:fabric-loader:0.19.0")
        implementation("net.fabricmc.fabric-api:fabric-api:0.155.2+26.2")
    }
}
