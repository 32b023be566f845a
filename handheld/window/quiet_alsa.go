//go:build cgo && !headless && unix && !darwin && !android

package window

// #cgo pkg-config: alsa
// #cgo linux LDFLAGS: -ldl
// #include <alsa/asoundlib.h>
// #include <dlfcn.h>
//
// static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
// static void ignoreJACK(const char *message) {}
//
// static void quietALSA(void) {
// 	snd_lib_error_set_handler(ignore);
// 	// Where JACK is installed ALSA tries it too, and it does its own printing.
// 	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
// 	void (*set)(void (*)(const char *)) = jack ? dlsym(jack, "jack_set_error_function") : NULL;
// 	if (set) set(ignoreJACK);
// }
import "C"

// quietDriver stops ALSA from printing several lines for each device that it
// fails to open. The failure still comes back as an error.
func quietDriver() { C.quietALSA() }
