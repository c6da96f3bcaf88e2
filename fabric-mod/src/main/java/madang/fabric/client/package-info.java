/** The client half. A dedicated server has no client classes, so nothing outside this package may name it. */
@NullMarked
package madang.fabric.client;

import org.jspecify.annotations.NullMarked;
