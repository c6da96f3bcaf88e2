/** The Paper plugin: one jar for Paper 1.21.11 and later. */
@NullMarked
package madang.paper;

import org.jspecify.annotations.NullMarked;
