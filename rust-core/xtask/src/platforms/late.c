// Opens shared libraries as a JVM does, after start-up, and runs the last one's `main`.
// A library that is linked at start-up is spared some of the ways to fail, such as running out of static TLS.

#include <dlfcn.h>
#include <stdio.h>

int main(int count, char **files) {
    void *library = NULL;
    for (int i = 1; i < count; i++) {
        library = dlopen(files[i], RTLD_NOW | RTLD_GLOBAL);
        if (!library) {
            fprintf(stderr, "%s\n", dlerror());
            return 1;
        }
    }
    return ((int (*)(void))dlsym(library, "main"))();
}
