package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

// usualPort is tried first, because a browser keeps a memory stick for each port.
const usualPort = 8272

// listen opens a port of the loopback address. Port 0 means the usual one, or any.
func listen(port int) (net.Listener, error) {
	on := func(port int) (net.Listener, error) { return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)) }
	if port == 0 {
		if l, err := on(usualPort); err == nil {
			return l, nil
		}
	}
	return on(port)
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
	server := &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			// Another site's page can reach this port by pointing its own name at it.
			switch host := (&url.URL{Host: r.Host}).Hostname(); {
			case host != "127.0.0.1" && host != "localhost":
				http.Error(w, "This preview answers only as 127.0.0.1 or localhost.", http.StatusForbidden)
			case strings.Contains(r.URL.Path, "/."):
				http.NotFound(w, r)
			default:
				w.Header().Set("Cache-Control", "no-store")
				files.ServeHTTP(w, r)
			}
		}),
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
