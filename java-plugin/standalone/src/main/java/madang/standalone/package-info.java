/** A Minecraft server on Minestom that runs Madang and needs nothing else. */
@NullMarked
package madang.standalone;

import org.jspecify.annotations.NullMarked;
