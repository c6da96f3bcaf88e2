import java.util.zip.ZipFile

plugins { java }

apply(from = rootProject.file("gradle/shim.gradle.kts"))

val linkageTask: (String, FileCollection) -> TaskProvider<JavaExec> by extra
val adventure4 = configurations["provided"]
val adventure5 = configurations.create("adventure5")

dependencies {
    adventure4(libs.adventure4)
    adventure4(libs.gson)
    adventure5(libs.adventure5)
    testImplementation(libs.adventure4)
}

if (providers.gradleProperty("upstream").isPresent) {
    repositories {
        mavenCentral()
        maven("https://repo.papermc.io/repository/maven-public/")
    }
    dependencies { compileOnly("io.papermc.paper:paper-api:1.21.11-R0.1-SNAPSHOT") }
}

// Without this, Paper 1.21.11 takes the jar for an obfuscated one and rewrites it at the first start.
tasks.jar { manifest.attributes("paperweight-mappings-namespace" to "mojang") }

// One jar serves both Adventures: it is compiled against 4, and linked and tested against 5 as well.
val linkAdventure5 = linkageTask("linkAdventure5", sourceSets["declarations"].output.classesDirs + adventure5)
val testAdventure5 =
    tasks.register<Test>("testAdventure5") {
        testClassesDirs = sourceSets.test.get().output.classesDirs
        classpath = adventure5 + (sourceSets.test.get().runtimeClasspath - adventure4)
        include("**/PaperTextTest*")
    }

tasks.check { dependsOn(linkAdventure5, testAdventure5) }

// The rest is `cargo xtask check-api --paper JAR`.
val paperApi = files(providers.gradleProperty("madang.api").map { listOf(it) }.orElse(listOf()))
val played = sourceSets.create("played")

dependencies {
    "playedImplementation"(paperApi)
    "playedImplementation"(files(tasks.jar))
    "playedImplementation"(testFixtures(project(":bridge")))
    "playedImplementation"(libs.mockbukkit)
    "playedRuntimeOnly"(libs.junit.launcher)
    // What paper-api itself depends on, less Brigadier: Maven Central has none, so src/played does without it.
    for (part in listOf("minimessage", "serializer-gson", "serializer-legacy", "serializer-plain", "logger-slf4j")) {
        "playedImplementation"("net.kyori:adventure-text-$part:${libs.adventure4.get().version}")
    }
    "playedImplementation"("com.google.guava:guava:33.3.1-jre")
    "playedImplementation"("it.unimi.dsi:fastutil:8.5.15")
    "playedImplementation"("net.md-5:bungeecord-chat:1.21-R0.4")
    "playedImplementation"("org.apache.logging.log4j:log4j-api:2.24.1")
    "playedImplementation"("org.joml:joml:1.10.8")
    "playedImplementation"("org.yaml:snakeyaml:2.2")
    "playedImplementation"(libs.slf4j.api)
}

val linkPaper = listOf(linkageTask("linkPaper4", paperApi + adventure4), linkageTask("linkPaper5", paperApi + adventure5))
val play =
    tasks.register<Test>("play") {
        testClassesDirs = played.output.classesDirs
        classpath = played.runtimeClasspath
        // JUnit would look into the stand-in for Paper's `Commands` too, whose other methods need Brigadier.
        include("**/*Test.class")
        testLogging.events("passed", "failed", "skipped")
        doNotTrackState("It is run to be watched.")
        mustRunAfter(linkPaper)
    }

// A jar that was built from source carries no version, so 1.21.11 is told by a class that it added and one of 26.1's.
fun isMockable(jar: File) =
    ZipFile(jar).use {
        it.getEntry("org/bukkit/GameRules.class") != null &&
            it.getEntry("org/bukkit/event/world/ClockTimeSkipEvent.class") == null
    }

tasks.register("checkApi") {
    dependsOn(linkPaper)
    if (paperApi.any(::isMockable)) {
        dependsOn(play)
    } else {
        doLast { println("No game was played: MockBukkit needs the 1.21.11 API.") }
    }
}
