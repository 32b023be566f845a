//go:build cgo && !headless && unix && !darwin && !android

package window

// #cgo pkg-config: alsa
// #include <alsa/asoundlib.h>
//
// static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
// static void quietALSA(void) { snd_lib_error_set_handler(ignore); }
import "C"

// quietDriver stops ALSA from printing several lines for each device that it
// fails to open. The failure still comes back as an error.
func quietDriver() { C.quietALSA() }
