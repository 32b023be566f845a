// Package goroutine finds the stack of a game that hangs, among those of the whole program.
package goroutine

import (
	"runtime"
	"strings"
)

// An ID is how the text of a goroutine's stack begins, such as "goroutine 7 ".
type ID string

// Current returns the ID of the calling goroutine.
func Current() ID {
	buffer := make([]byte, 64)
	words := strings.Fields(string(buffer[:runtime.Stack(buffer, false)]))
	return ID(words[0] + " " + words[1] + " ")
}

// Pick splits what [runtime.Stack] wrote of all goroutines into id's stack, which is empty
// if it is not there, and the others in their order.
func (id ID) Pick(dump []byte) (own string, others []string) {
	for stack := range strings.SplitSeq(string(dump), "\n\n") {
		if strings.HasPrefix(stack, string(id)) {
			own = stack
		} else {
			others = append(others, stack)
		}
	}
	return own, others
}
