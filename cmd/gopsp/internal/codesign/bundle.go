// Package codesign gives a macOS bundle an ad hoc signature, which needs no key and no Mac.
//
// Go's linker signs a program as a lone file. Inside a bundle that signature is incomplete, and
// Gatekeeper calls the download damaged, with no way to open it. With a whole signature
// Gatekeeper says only that the developer is unknown, and lets the player allow the app.
//
// Apple's technote TN3126 describes the hashes, and the kernel's cs_blobs.h their layout.
package codesign

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"
)

// SealPath is where [Bundle.Seal] belongs, under the bundle's Contents.
const SealPath = "_CodeSignature/CodeResources"

// A Bundle is all of an app but its program.
type Bundle struct {
	ID        string            // its CFBundleIdentifier
	Info      []byte            // Info.plist
	Resources map[string][]byte // the files of Contents/Resources, by name
}

// Seal returns the list of the resources' hashes, in the old form and in the new.
func (b Bundle) Seal() []byte {
	var files, files2 strings.Builder
	encode := base64.StdEncoding.EncodeToString
	for _, name := range slices.Sorted(maps.Keys(b.Resources)) {
		key := html.EscapeString("Resources/" + name)
		sum, sum2 := sha1.Sum(b.Resources[name]), sha256.Sum256(b.Resources[name])
		fmt.Fprintf(&files, "\t\t<key>%s</key><data>%s</data>\n", key, encode(sum[:]))
		fmt.Fprintf(&files2, "\t\t<key>%s</key><dict><key>hash2</key><data>%s</data></dict>\n", key, encode(sum2[:]))
	}
	return fmt.Appendf(nil, sealFormat, &files, &files2)
}

// The rules say which files must be listed. They are those of Apple's own that bear on a bundle
// with no translations or frameworks.
const sealFormat = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>files</key>
	<dict>
%s	</dict>
	<key>files2</key>
	<dict>
%s	</dict>
	<key>rules</key>
	<dict>
		<key>^Resources/</key><true/>
		<key>^version.plist$</key><true/>
	</dict>
	<key>rules2</key>
	<dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
		<key>^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/</key>
		<dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^.*</key><true/>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^PkgInfo$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
		<key>^[^/]+$</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
	</dict>
</dict>
</plist>
`
