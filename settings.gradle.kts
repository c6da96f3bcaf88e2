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
module("minecraft", "java-plugin/minecraft")
module("fabric", "fabric-mod")
module("neoforge", "neoforge-mod")
