package remote

import (
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthgrid/internal/webpage"
)

func contentOf(name string) string { return strings.Repeat("This is "+name+". ", 100) }

// webFolder makes a stand-in for the browser client, with a secret in its folder and another above it.
func webFolder(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "web")
	err := os.Mkdir(folder, 0o755)
	for _, name := range append(webpage.Names(), "secret.js", "../secret.js") {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), []byte(contentOf(name)), 0o644)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// download returns the body as it was sent.
func (s *testServer) download(path string, header http.Header) (status int, answered http.Header, body string) {
	request := must(http.NewRequest("GET", s.URL()+path, nil))
	request.Header, request.Close = header, true
	response, err := (&http.Transport{DisableCompression: true}).RoundTrip(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))
}

func TestTheBrowserClientIsServedCompressedWithoutATokenAndOnlyOnce(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{Web: webFolder(t), Token: "open-sesame"})
	for _, name := range webpage.Names() {
		path, want := "/"+strings.TrimSuffix(name, webpage.Index), contentOf(name)
		status, header, body := s.download(path, http.Header{"Accept-Encoding": {"br, GZIP;q=0.5"}})
		if status != 200 || header.Get("Content-Encoding") != "gzip" || len(body) > len(want)/4 || string(must(io.ReadAll(must(gzip.NewReader(strings.NewReader(body)))))) != want {
			t.Errorf("%s: %d %v", path, status, header)
		}
		if header.Get("X-Uncompressed-Length") != fmt.Sprint(len(want)) || header.Get("Content-Type") == "" || !strings.Contains(header.Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s: %v", path, header)
		}
		if status, _, body := s.download(path, http.Header{"Accept-Encoding": {"gzip"}, "If-None-Match": {header.Get("ETag")}}); status != 304 || body != "" {
			t.Errorf("%s again: %d", path, status)
		}
		for _, accepted := range []string{"", "br", "gzip; q=0.0"} {
			if _, header, body := s.download(path, http.Header{"Accept-Encoding": {accepted}}); body != want || header.Get("Content-Encoding") != "" {
				t.Errorf("%s for %q: %v", path, accepted, header)
			}
		}
	}
	s.expect(401, "token", "GET", reportPath, "")
	s.expect(405, "only GET", "POST", "/", well)
}

func TestNothingButTheClientsOwnFilesIsServed(t *testing.T) {
	folder := webFolder(t)
	s := serve(t, parse(meadow(8)), ServerOptions{Web: folder})
	for _, path := range []string{
		"/secret.js", "/../secret.js", "/%2e%2e/secret.js", "/..%5csecret.js", "/main.js/../secret.js", "/main.js/", "/main.js%00", "//", "/.", "/" + filepath.ToSlash(folder) + "/secret.js",
	} {
		s.expect(404, "no such route", "GET", path, "")
	}
	serve(t, parse(meadow(8)), ServerOptions{}).expect(404, "no such route", "GET", "/", "")
}

func TestAFolderThatIsNotTheClientIsRefusedAtTheStart(t *testing.T) {
	for words, spoil := range map[string]func(program string) error{
		"it has no hearthgrid.wasm": func(string) error { return nil },
		"not an ordinary file":      func(program string) error { return os.Symlink("../secret.js", program) },
		"limit of 256 MiB": func(program string) error {
			file := must(os.Create(program))
			defer func() { _ = file.Close() }()
			return file.Truncate(largestWebFile + 1)
		},
	} {
		folder := webFolder(t)
		program := filepath.Join(folder, webpage.Program)
		if err := cmp.Or(os.Remove(program), spoil(program)); err != nil {
			t.Fatal(err)
		}
		if _, err := Listen(ServerOptions{Address: "0", Web: folder}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestAnotherSiteMayLinkToThePageAndDoNothingElse(t *testing.T) {
	s := serve(t, parse(meadow(8)), ServerOptions{Web: webFolder(t)})
	link := []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "document"}
	if status, body := s.request("GET", "/", "", link...); status != 200 || body != contentOf(webpage.Index) {
		t.Errorf("following a link: %d", status)
	}
	s.expect(403, "Host", "GET", "/", "", append(link, "Host", "example.com")...)
	s.expect(403, "other sites", "GET", "/", "", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe")
	s.expect(403, "other sites", "GET", "/main.js", "", "Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "script")
	for path, route := range routes {
		s.expect(403, "other sites", route.method, path, well, link...)
		s.expect(403, "other sites", route.method, path, well, "Origin", "http://127.0.0.1:1", "Upgrade", "websocket")
	}
	if s.commands() > 0 {
		t.Error("a command got through")
	}
	s.expect(200, "tick", "POST", commandsPath, well, "Origin", s.URL(), "Sec-Fetch-Site", "same-origin")
}
