rootProject.name = "madang"

dependencyResolutionManagement {
    repositories { mavenCentral() }
}

fun module(name: String, folder: String) {
    include(name)
    project(":$name").projectDir = file(folder)
}

module("bridge", "java-plugin/bridge")
module("paper", "java-plugin/paper")
module("api-check", "java-plugin/api-check")
module("standalone", "java-plugin/standalone")
module("fabric", "fabric-mod")
