// Package webpage is the page that the browser client runs in: its files, and in a browser, what the
// client asks of it. It imports nothing of the project.
package webpage

import (
	"embed"
	"io/fs"
)

// These are the files of a built client that something asks for by name.
const (
	Index   = "index.html"
	Program = "hearthgrid.wasm"
	Runtime = "wasm_exec.js" // It comes with Go, and has to be of the version that built the program.
)

//go:embed page/*.html page/*.css page/*.js
var sources embed.FS

// Sources returns the page's own files, which are all of a client but its Program and Runtime.
func Sources() fs.FS {
	files, _ := fs.Sub(sources, "page") // the name is valid
	return files
}

// Names lists every file of a built client.
func Names() []string {
	own, _ := fs.Glob(Sources(), "*") // the pattern is valid
	return append(own, Program, Runtime)
}
