/** The world: a walled Korean yard, built afresh at every start. */
@NullMarked
package madang.standalone.yard;

import org.jspecify.annotations.NullMarked;
