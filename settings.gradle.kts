rootProject.name = "madang"

dependencyResolutionManagement {
    repositories { mavenCentral() }
}

fun module(name: String, folder: String) {
    include(name)
    project(":$name").projectDir = file(folder)
}

module("bridge", "java-plugin/bridge")
