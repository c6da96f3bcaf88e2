package madang.bridge;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One server inside the library. Each method is one native call, and may throw {@link MadangException}. */
interface Core {
    byte[] declarations();

    /** Returns the effects as a {@link Batch}, or null for none. */
    byte @Nullable [] tick(ByteBuffer frame, byte @Nullable [] events);

    byte[] ask(byte[] question);

    /** Returns the last effects, or null for none. */
    byte @Nullable [] stop();
}
