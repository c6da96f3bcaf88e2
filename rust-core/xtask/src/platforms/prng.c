// The one function of bcryptprimitives.dll that Rust needs. Windows 10 has that library, and Wine 8 does not.
// It does without a C runtime, which Zig would take minutes to compile.

// RtlGenRandom, by the name that advapi32.dll exports.
unsigned char SystemFunction036(void *data, unsigned long size);

__declspec(dllexport) int ProcessPrng(void *data, unsigned long long size) {
    return SystemFunction036(data, (unsigned long)size);
}

int _DllMainCRTStartup(void) {
    return 1;
}
