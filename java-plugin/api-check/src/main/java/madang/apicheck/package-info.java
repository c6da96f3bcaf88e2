/** Checks a shim, compiled against signature-only declarations, against the real API. */
@NullMarked
package madang.apicheck;

import org.jspecify.annotations.NullMarked;
