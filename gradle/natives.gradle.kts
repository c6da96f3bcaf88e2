// The native library, for the bridge: packs it as resources, which every host's jar then takes in.
//
// `-Pmadang.natives=DIR` (by default target/debug) holds this system's library, as cargo names it, or one folder per
// system, such as linux-x86_64/libmadang_ffi.so, or both. NativeSystem.java has the folders' names.
// `-Pmadang.xz=PROGRAM` compresses them. PackedLibrary.java reads the result.

import java.security.MessageDigest
import java.util.HexFormat

apply(from = rootProject.file("gradle/xz.gradle.kts"))
apply(from = rootProject.file("gradle/travelling-tests.gradle.kts"))

abstract class PackNatives : DefaultTask() {
    @get:Internal abstract val folder: DirectoryProperty

    @get:Input abstract val thisSystem: Property<String>

    @get:Input @get:Optional abstract val xz: Property<String>

    @get:InputFiles
    @get:PathSensitive(PathSensitivity.RELATIVE)
    abstract val libraries: ConfigurableFileCollection

    @get:InputFiles
    @get:PathSensitive(PathSensitivity.NAME_ONLY)
    abstract val notices: ConfigurableFileCollection

    @get:OutputDirectory abstract val resources: DirectoryProperty

    @get:Inject abstract val programs: ExecOperations

    @TaskAction
    fun pack() {
        val source = folder.get().asFile
        check(!libraries.isEmpty) { "No native library in $source: run `cargo build -p madang-ffi` first." }
        val top = resources.get().asFile.apply { deleteRecursively() }
        val target = top.resolve("madang/native").apply { mkdirs() }
        val bySystem = libraries.associateBy { if (it.parentFile == source) thisSystem.get() else it.parentFile.name }
        val index = StringBuilder()
        // One CPU's libraries have much in common, so they are compressed as one file.
        for ((cpu, systems) in bySystem.keys.sorted().groupBy { it.split("-")[1] }) {
            val pack = target.resolve(cpu).apply { createNewFile() }
            val name = if (xz.isPresent) "$cpu.xz" else cpu
            for (system in systems) {
                val library = bySystem.getValue(system)
                val bytes = library.readBytes()
                val hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes))
                index.append("$system ${library.name} $hash $name ${pack.length()} ${bytes.size}\n")
                pack.appendBytes(bytes)
            }
            if (xz.isPresent) {
                // ARM's instructions are all four bytes long, which `lp=2` tells the compressor.
                val (branches, layout) = if (cpu == "aarch64") "--arm64" to "lc=2,lp=2" else "--x86" to "lc=3,lp=0"
                // The dictionary must reach back over whole libraries, and is what unpacking costs in heap.
                val lzma = "--lzma2=preset=9,dict=32MiB,$layout"
                programs.exec { commandLine(xz.get(), "--threads=1", branches, lzma, pack) }
            }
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
        xz = providers.gradleProperty("madang.xz")
        resources = layout.buildDirectory.dir("natives")
        outputs.cacheIf("compressing is slow") { (it as PackNatives).xz.isPresent }
    }

configurations.consumable("natives") { outgoing.artifact(packNatives.flatMap { it.resources }) }
