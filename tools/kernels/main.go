// Kernels writes the vector code of internal/raster, for each machine that has any. Run it with
// go generate there.
//
// The kernels are written once, as Go functions that build a program:
//
//   - kernel.go lists them.
//   - blocks.go and spans.go are the loops, and sample.go finds the colours of spans.
//   - mix.go combines colours with the target, using arithmetic.go.
//
// A small compiler does the rest:
//
//   - program.go, flow.go, scalar.go and vector.go build a list of steps. They share equal
//     steps, and move each out of the loops in which it does not change.
//   - layout.go reads constants and the offsets of fields from package raster's source.
//   - tidy.go drops the steps that are not needed, and allocate.go gives the others registers.
//   - amd64.go, arm64.go and wasm.go write the steps as the instructions of one machine each.
//
// Every kernel works on whole vectors of pixels. At the end of a row it writes back what it found
// beyond, because masked stores are slow or missing on most machines. Package raster leaves room
// for that.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A machine is an instruction set.
type machine int

const (
	avx2 machine = iota
	avx512
	neon
	simd128 // WebAssembly's
)

// lanes returns how many pixels a vector holds.
func (m machine) lanes() int { return [...]int{avx2: 8, avx512: 16, neon: 4, simd128: 4}[m] }

// bytes returns the size of a vector.
func (m machine) bytes() int { return pixelBytes * m.lanes() }

func (m machine) isX86() bool { return m == avx2 || m == avx512 }

const pixelBytes = 4

// A function is a finished program. Its one argument is a pointer to a raster.job.
type function struct {
	name    string
	machine machine
	job     *value
	steps   []*step
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: kernels FOLDER-OF-PACKAGE-RASTER")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "kernels:", err)
		os.Exit(1)
	}
}

func generate(dir string) error {
	raster, err := readLayout(dir)
	if err != nil {
		return err
	}
	functions := func(m machine, suffix string) []function {
		return []function{
			compile("blocks"+suffix, m, raster, (*program).blocks),
			compile("spans"+suffix, m, raster, (*program).spans),
		}
	}
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(dir, name), data, 0o666) }
	return errors.Join(
		write("vector_amd64.s", amd64File(append(functions(avx2, "AVX2"), functions(avx512, "AVX512")...))),
		write("vector_arm64.s", arm64File(functions(neon, "NEON"))),
		write("vector.wasm", wasmModule(functions(simd128, ""))),
	)
}
