package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"
)

// checkPort checks the value of a -port flag, which is 0 if it was not given.
func checkPort(port int) error {
	if port < 0 || port > 65535 {
		return usageError(fmt.Sprintf("-port %d is not between 1 and 65535", port))
	}
	return nil
}

// listen opens a port of the loopback address. Port 0 means any.
func listen(port int) (net.Listener, error) {
	return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
}

// serve answers this computer's browser with h until ctx is done.
func serve(ctx context.Context, l net.Listener, h http.Handler) error {
	server := &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			// A page of another site could reach this port by resolving its own host name to 127.0.0.1.
			if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" {
				http.Error(w, "This page answers only as 127.0.0.1 or localhost.", http.StatusForbidden)
				return
			}
			w.Header().Set("Cache-Control", "no-store")
			h.ServeHTTP(w, r)
		}),
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
