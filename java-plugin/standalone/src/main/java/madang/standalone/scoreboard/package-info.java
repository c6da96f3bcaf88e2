/** A scoreboard and its command, as on a vanilla server. Minestom has neither. */
@NullMarked
package madang.standalone.scoreboard;

import org.jspecify.annotations.NullMarked;
