//go:build js

package browser

import (
	"slices"
	"syscall/js"
)

// keptDownloads is how many files stay in memory, since a browser does not say when
// it has finished saving one.
const keptDownloads = 8

// Download has the browser save a copy of data as a file with this name. The browser
// may ask the player first. Any goroutine may call it, even after [Page.Close].
func (p *Page) Download(name string, data []byte) {
	bytes := p.window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := p.window.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	urls := p.window.Get("URL")
	address := urls.Call("createObjectURL", blob)

	link := p.document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	p.document.Get("body").Call("append", link)
	link.Call("click")
	link.Call("remove")

	p.mu.Lock()
	defer p.mu.Unlock()
	if p.downloads = append(p.downloads, address); len(p.downloads) > keptDownloads {
		urls.Call("revokeObjectURL", p.downloads[0])
		p.downloads = slices.Delete(p.downloads, 0, 1)
	}
}
