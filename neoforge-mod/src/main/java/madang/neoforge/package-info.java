/** The NeoForge mod's common entry point, and what its two halves share. */
@NullMarked
package madang.neoforge;

import org.jspecify.annotations.NullMarked;
