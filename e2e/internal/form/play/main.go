// Play runs the game of package form.
package main

import (
	"github.com/gopsp/gopsp/e2e/internal/form"
	"github.com/gopsp/gopsp/launcher"
)

func main() { launcher.Main(form.Game()) }
