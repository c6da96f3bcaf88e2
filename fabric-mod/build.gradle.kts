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

apply(from = rootProject.file("gradle/shim.gradle.kts"))

val linkageTask: (String, FileCollection) -> TaskProvider<JavaExec> by extra

val netty = "io.netty:netty-transport:${libs.netty.buffer.get().version}"

dependencies {
    "provided"(libs.gson)
    "provided"(netty)
    "provided"(libs.slf4j.api)
    // The fakes extend these, or take their place where a static method or a constructor has work to do.
    testImplementation(sourceSets["declarations"].output)
    testImplementation(netty)
    testImplementation(libs.slf4j.jdk14)
}

if (providers.gradleProperty("upstream").isPresent) {
    apply(plugin = "net.fabricmc.fabric-loom")
    dependencies {
        "minecraft"("com.mojang:minecraft:26.2")
        implementation("net.fabricmc:fabric-loader:0.19.0")
        implementation("net.fabricmc.fabric-api:fabric-api:0.155.2+26.2")
    }
}

tasks.withType<JavaCompile>().configureEach { options.release = 25 }

val realApi = providers.gradleProperty("madang.api").map { it.split(File.pathSeparator) }.orElse(listOf())
linkageTask("checkApi", files(realApi) + configurations["provided"])

tasks.test { inputs.dir("src/declarations") }
