/** A mod's server half, on a dedicated server or in single player. */
@NullMarked
package madang.minecraft.server;

import org.jspecify.annotations.NullMarked;
