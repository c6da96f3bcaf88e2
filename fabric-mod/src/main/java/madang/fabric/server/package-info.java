/** Connects Fabric's events to the server half. */
@NullMarked
package madang.fabric.server;

import org.jspecify.annotations.NullMarked;
