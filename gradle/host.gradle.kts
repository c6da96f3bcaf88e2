// What makes a module a host: its jar holds the bridge and the native library, and its tests load that library.
// A module applies `java`, then
//     apply(from = rootProject.file("gradle/host.gradle.kts"))

apply(from = rootProject.file("gradle/java.gradle.kts"))
apply(from = rootProject.file("gradle/jni-tests.gradle.kts"))
apply(from = rootProject.file("gradle/licences.gradle.kts"))

val bridge = configurations.create("bridge") { isTransitive = false }
val natives = configurations.create("natives")

dependencies {
    bridge(project(":bridge"))
    natives(project(":bridge", "natives"))
    "implementation"(project(":bridge"))
    "testImplementation"(testFixtures(project(":bridge")))
    "testRuntimeOnly"(files(natives))
}

tasks.named<Jar>("jar") {
    dependsOn(bridge)
    from(zipTree(bridge.elements.map { it.single() })) { exclude("META-INF/MANIFEST.MF") }
    from(natives)
    manifest.attributes("Implementation-Title" to "Madang", "Implementation-Version" to project.version)
}
