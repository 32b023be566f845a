//go:build linux && (!cgo || headless)

package desktoptest

const windowBuilt = false
