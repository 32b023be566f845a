// Package compat holds the tests that keep what users have stored, and the commands
// that they have written, working in every later version.
//
// The files of testdata/v1 are in the first released formats. They are never
// changed, and GOPSP_UPDATE does not rewrite them: if a test here fails, mend the
// code. A new format or feature gets a new folder beside v1.
//
// The exported API is kept by make api.
package compat
