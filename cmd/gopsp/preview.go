package main

import (
	"context"
	"net"
	"net/http"
	"os"
	"strings"
)

// usualPort is tried first, because a browser keeps a memory stick for each port.
const usualPort = 8272

// listenForPreview is like listen, but for port 0 it tries usualPort first.
func listenForPreview(port int) (net.Listener, error) {
	if port == 0 {
		if l, err := listen(usualPort); err == nil {
			return l, nil
		}
	}
	return listen(port)
}

// preview serves the files of dir until ctx is done. The folder may hold more than
// the site, so hidden files and links that lead out of it are not served.
func preview(ctx context.Context, l net.Listener, dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // it was only read
	files := http.FileServerFS(root.FS())
	return serve(ctx, l, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/.") {
			http.NotFound(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}))
}
