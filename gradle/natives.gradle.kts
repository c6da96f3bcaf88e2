// The native library, for the bridge: packs it as resources, which every host's jar then takes in.
//
// `-Pmadang.natives=DIR` (by default target/debug) holds this system's library, as cargo names it, or one folder per
// system, such as linux-x86_64/libmadang_ffi.so, or both. NativeSystem.java has the folders' names.

import java.security.MessageDigest
import java.util.HexFormat

abstract class PackNatives : DefaultTask() {
    @get:Internal abstract val folder: DirectoryProperty

    @get:Input abstract val thisSystem: Property<String>

    @get:InputFiles
    @get:PathSensitive(PathSensitivity.RELATIVE)
    abstract val libraries: ConfigurableFileCollection

    @get:OutputDirectory abstract val resources: DirectoryProperty

    @TaskAction
    fun pack() {
        val source = folder.get().asFile
        check(!libraries.isEmpty) { "No native library in $source: run `cargo build -p madang-ffi` first." }
        val target = resources.get().asFile.resolve("madang/native").apply { deleteRecursively() }
        val byPath =
            libraries.associateBy { "${if (it.parentFile == source) thisSystem.get() else it.parentFile.name}/${it.name}" }
        val sums =
            byPath.toSortedMap().map { (path, library) ->
                val hash = MessageDigest.getInstance("SHA-256").digest(library.copyTo(target.resolve(path)).readBytes())
                "${HexFormat.of().formatHex(hash)}  $path\n"
            }
        target.resolve("SHA256SUMS").writeText(sums.joinToString(""))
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
        resources = layout.buildDirectory.dir("natives")
    }

configurations.consumable("natives") { outgoing.artifact(packNatives.flatMap { it.resources }) }
