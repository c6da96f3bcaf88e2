//! The native library: JNI and the C ABI.
