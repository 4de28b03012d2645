//go:build !js

package remote

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"hearthgrid/internal/webpage"
)

// largestWebFile is in bytes, and about ten times the size of the client's program.
const largestWebFile = 256 << 20

// webTypes does not come from package mime, which on Windows believes whatever the registry says.
var webTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".wasm": "application/wasm",
}

// webHeaders keep the page from running or reaching anything but its own server, and other sites from
// framing it. The sound's worklet is a blob, and the icon is data.
var webHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob:; style-src 'self'; img-src data:; " +
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"Cache-Control":                "no-cache",
	"Vary":                         "Accept-Encoding",
}

// webFiles is the browser client, by the path of each file's URL. The files are read once, by their
// known names, so nothing in a request ever names a file on disk.
type webFiles map[string]*webFile

type webFile struct {
	contentType string
	hash        [sha256.Size]byte
	plain       []byte
	compressed  func() []byte // does its work once, when the file is first asked for
}

// readWebFiles returns none if the folder is "".
func readWebFiles(folder string) (webFiles, error) {
	if folder == "" {
		return nil, nil
	}
	files := webFiles{}
	for _, name := range webpage.Names() {
		data, err := readWebFile(filepath.Join(folder, name))
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s is not the browser client, as it has no %s; name the web folder of a release, or bin/web after `make web`", folder, name)
		} else if err != nil {
			return nil, fmt.Errorf("cannot read the browser client: %w", err)
		}
		files["/"+strings.TrimSuffix(name, webpage.Index)] = &webFile{
			contentType: webTypes[path.Ext(name)], hash: sha256.Sum256(data), plain: data,
			compressed: sync.OnceValue(func() []byte { return compress(data) }),
		}
	}
	return files, nil
}

// readWebFile follows no link, which could publish a file from outside the folder.
func readWebFile(path string) ([]byte, error) {
	switch info, err := os.Lstat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	case info.Size() > largestWebFile:
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, largestWebFile>>20)
	}
	return os.ReadFile(path)
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(data) // a bytes.Buffer cannot fail
	_ = writer.Close()
	return out.Bytes()
}

func (f *webFile) serve(w http.ResponseWriter, r *http.Request) *refusal {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		return refuse(http.StatusMethodNotAllowed, "%s takes only GET and HEAD", r.URL.Path)
	}
	for name, value := range webHeaders {
		header.Set(name, value)
	}
	body, encoding := f.plain, "identity"
	if acceptsGzip(r) {
		body, encoding = f.compressed(), "gzip"
		header.Set("Content-Encoding", encoding)
	}
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", fmt.Sprintf(`"%x-%s"`, f.hash[:16], encoding))
	// A page sees a download only once it is unpacked, so its progress bar needs that length.
	header.Set("X-Uncompressed-Length", strconv.Itoa(len(f.plain)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	return nil
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		if coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q="); coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
