// Build writes a game's site for the tests in e2e/browser, which may not import
// package site.
//
//	build PACKAGE DIR TITLE
package main

import (
	"context"
	"log"
	"os"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/site"
)

func main() {
	if err := site.Build(context.Background(), site.Config{Package: os.Args[1], Dir: os.Args[2], Title: os.Args[3]}); err != nil {
		log.Fatal(err)
	}
}
