/** Connects NeoForge's events to the server half. */
@NullMarked
package madang.neoforge.server;

import org.jspecify.annotations.NullMarked;
