/**
 * Madang for any Java host. A host implements {@link madang.bridge.Platform}, starts a {@link madang.bridge.Bridge},
 * tells it what happens, and ticks it.
 */
@NullMarked
package madang.bridge;

import org.jspecify.annotations.NullMarked;
