// The native library, for the bridge: packs it as resources, which every host's jar then takes in.
//
// `-Pmadang.natives=DIR` (by default target/debug) holds this system's library, as cargo names it, or one folder per
// system, such as linux-x86_64/libmadang_ffi.so, or both. NativeSystem.java has the folders' names.
// `-Pmadang.only=SYSTEM` leaves the others out. The jar compresses them, and PackedLibrary.java reads the result.

import java.util.zip.CRC32

apply(from = rootProject.file("gradle/travelling-tests.gradle.kts"))

abstract class PackNatives : DefaultTask() {
    @get:Internal abstract val folder: DirectoryProperty

    @get:Input abstract val thisSystem: Property<String>

    @get:Input @get:Optional abstract val only: Property<String>

    @get:InputFiles
    @get:PathSensitive(PathSensitivity.RELATIVE)
    abstract val libraries: ConfigurableFileCollection

    @get:InputFiles
    @get:PathSensitive(PathSensitivity.NAME_ONLY)
    abstract val notices: ConfigurableFileCollection

    @get:OutputDirectory abstract val resources: DirectoryProperty

    @TaskAction
    fun pack() {
        val source = folder.get().asFile
        val bySystem =
            libraries
                .associateBy { if (it.parentFile == source) thisSystem.get() else it.parentFile.name }
                .filterKeys { it == only.getOrElse(it) }
        check(bySystem.isNotEmpty()) { "No native library in $source: run `cargo build -p madang-ffi` first." }
        val top = resources.get().asFile.apply { deleteRecursively() }
        val target = top.resolve("madang/native")
        val index = StringBuilder()
        for ((system, library) in bySystem.toSortedMap()) {
            val checksum = CRC32()
            library.copyTo(target.resolve("$system/${library.name}")).forEachBlock { bytes, count ->
                checksum.update(bytes, 0, count)
            }
            index.append("$system ${library.name} ${checksum.value}\n")
        }
        target.resolve("index.txt").writeText(index.toString())
        notices.forEach { it.copyTo(top.resolve("META-INF/${it.name}")) }
    }
}

val packNatives =
    tasks.register<PackNatives>("packNatives") {
        val os = System.getProperty("os.name").lowercase()
        val cpu = System.getProperty("os.arch").replace("amd64", "x86_64")
        val names = listOf("libmadang_ffi.so", "libmadang_ffi.dylib", "madang_ffi.dll")
        folder = rootProject.file(providers.gradleProperty("madang.natives").getOrElse("target/debug"))
        thisSystem =
            when {
                os.startsWith("windows") -> "windows-$cpu"
                os.startsWith("mac") -> "macos-$cpu"
                File("/etc/alpine-release").exists() -> "linux-$cpu-musl"
                else -> "linux-$cpu"
            }
        libraries.from(fileTree(folder) { names.forEach { include(it, "linux-*/$it", "macos-*/$it", "windows-*/$it") } })
        notices.from(fileTree(folder) { include("THIRD-PARTY-NOTICES.txt") })
        only = providers.gradleProperty("madang.only")
        resources = layout.buildDirectory.dir("natives")
    }

configurations.consumable("natives") { outgoing.artifact(packNatives.flatMap { it.resources }) }
