package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The library's entry points, which {@code rust-core/ffi/src/java.rs} implements. Byte arrays are UTF-8. */
final class Native {
    static final int ABI_VERSION = 1;

    private static boolean loaded;

    private Native() {}

    /** Loads the library, once per class loader. */
    static synchronized void load(Path dataFolder) {
        if (!loaded) {
            Loader.forThisJvm().load(dataFolder);
            loaded = true;
        }
        Loader.checkAbi(Native::abiVersion);
    }

    static native int abiVersion();

    static native long start(byte[] host, Log log);

    static native byte[] declarations(long handle);

    /** The library holds on to the frame's buffer, so {@code newFrame} is null while that stays the same. */
    static native byte @Nullable [] tick(long handle, @Nullable ByteBuffer newFrame, byte @Nullable [] events);

    static native byte[] ask(long handle, byte[] question);

    static native byte @Nullable [] stop(long handle);

    /** Called by the library, to make the call that it is in throw. */
    static void fail(byte[] message) {
        throw new MadangException(new String(message, UTF_8));
    }

    /** Called by the library, from any thread. {@code level} counts through {@link LogLevel}. */
    interface Log {
        void write(int level, byte[] line);
    }
}
