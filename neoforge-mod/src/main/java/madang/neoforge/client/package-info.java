/** Connects NeoForge's events to the client half. A dedicated server must load nothing of this package. */
@NullMarked
package madang.neoforge.client;

import org.jspecify.annotations.NullMarked;
