plugins {
    `java-library`
    `java-test-fixtures`
}

apply(from = rootProject.file("gradle/java.gradle.kts"))
apply(from = rootProject.file("gradle/jni-tests.gradle.kts"))
apply(from = rootProject.file("gradle/natives.gradle.kts"))

dependencies {
    // Every host brings its own Gson.
    compileOnly(libs.gson)
    testFixturesApi(libs.gson)
    testFixturesApi(libs.junit.jupiter)
    testRuntimeOnly(files(tasks.named("packNatives")))
}
