package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/review"
)

const reviewHelp = `Review shows the golden pictures that the last "go test" found changed or missing,
the worst first. It looks in every testdata under the folder, which is the current one
unless another is named. The page is served to this computer alone, until Ctrl+C.

Accepting a picture writes what GOPSP_UPDATE=1 would. After another "go test", load the
page again.`

func runReview(ctx context.Context, c *call) error {
	port := c.flags.Int("port", 0, "serve on port `N` (default: any)")
	args, err := c.parse(1)
	if err != nil {
		return err
	}
	if err := checkPort(*port); err != nil {
		return err
	}
	folder := "."
	if len(args) == 1 {
		folder = args[0]
	}
	found, err := review.Find(ctx, folder)
	if err != nil {
		return err
	}
	for _, problem := range found.Problems {
		fmt.Fprintln(c.stderr, "gopsp review:", problem)
	}
	switch {
	case len(found.Changes) > 0:
	case len(found.Problems) > 0:
		return errors.New("found no change that it can show")
	default:
		fmt.Fprintln(c.stdout, `Nothing to review: "go test" has left no changed golden picture there.`)
		return nil
	}
	listener, err := listen(*port)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "%d to review at http://%s/ until Ctrl+C.\n", len(found.Changes), listener.Addr())
	return serve(ctx, listener, review.Handler(folder, c.stdout))
}
