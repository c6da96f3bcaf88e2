/** Who may join and who is an operator, and the files that say so. Nothing here knows Minestom. */
@NullMarked
package madang.standalone.access;

import org.jspecify.annotations.NullMarked;
