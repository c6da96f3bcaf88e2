/**
 * One suite of tests for every host. A host's module implements {@link madang.bridge.contract.HostDriver} and extends
 * {@link madang.bridge.contract.PlatformContract}.
 */
@NullMarked
package madang.bridge.contract;

import org.jspecify.annotations.NullMarked;
