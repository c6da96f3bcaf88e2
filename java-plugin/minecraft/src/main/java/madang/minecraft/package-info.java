/** What both halves of a mod share, under any loader. Nothing in this module names a loader's class. */
@NullMarked
package madang.minecraft;

import org.jspecify.annotations.NullMarked;
