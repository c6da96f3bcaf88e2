// What the Fabric and NeoForge mods share: the code that names only Minecraft, its declarations, and a fake game.

plugins {
    `java-library`
    `java-test-fixtures`
}

apply(from = rootProject.file("gradle/java.gradle.kts"))

val declarations = sourceSets.create("declarations")

dependencies {
    implementation(project(":bridge"))
    compileOnly(declarations.output)
    compileOnly(libs.bundles.minecraft)
    "declarationsCompileOnly"(libs.bundles.minecraft)
    // The fakes extend the declarations, or take their place where a static method or a constructor has work to do.
    testFixturesCompileOnly(declarations.output)
    testFixturesApi(testFixtures(project(":bridge")))
    testFixturesApi(libs.bundles.minecraft)
    testFixturesRuntimeOnly(libs.slf4j.jdk14)
}

tasks.withType<JavaCompile>().configureEach { options.release = 25 }

configurations.consumable("declared") {
    outgoing.artifact(tasks.named<JavaCompile>(declarations.compileJavaTaskName).flatMap { it.destinationDirectory })
}

tasks.test {
    val folders = rootProject.files(listOf("java-plugin/minecraft", "fabric-mod", "neoforge-mod").map { "$it/src/declarations" })
    inputs.files(folders)
    systemProperty("madang.declarations", folders.asPath)
}
