// The one function of bcryptprimitives.dll that Rust needs. Windows 10 has that library, and Wine 8 does not.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
