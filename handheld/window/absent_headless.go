//go:build headless

package window

const headlessTag = true
