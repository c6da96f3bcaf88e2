/** The client half. A dedicated server has no client classes, so only a {@code client} package may name it. */
@NullMarked
package madang.minecraft.client;

import org.jspecify.annotations.NullMarked;
