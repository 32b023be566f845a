// Package compat holds the tests that keep what users have stored, and the commands
// that they have written, working in every later version.
//
// The files of testdata/v1 are in the first released formats, and those of testdata/v2 in
// the formats that the second release added. Package internal/lantern is a game that uses that
// release's new names. None of them is ever changed, and GOPSP_UPDATE does not rewrite them:
// if a test here fails, mend the code. A new format or feature gets a new folder.
//
// A browser's saves, in testdata/v2/browser.json, are opened by a test of e2e/browser.
//
// The exported API is kept by make api.
package compat
