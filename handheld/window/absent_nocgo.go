//go:build (!cgo || js) && !headless

package window

const headlessTag = false
