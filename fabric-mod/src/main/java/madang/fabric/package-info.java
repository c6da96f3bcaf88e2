/** The Fabric mod's server half, and what its client half shares with it. */
@NullMarked
package madang.fabric;

import org.jspecify.annotations.NullMarked;
