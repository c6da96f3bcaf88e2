/** The Fabric mod's common entry point, and what its two halves share. */
@NullMarked
package madang.fabric;

import org.jspecify.annotations.NullMarked;
