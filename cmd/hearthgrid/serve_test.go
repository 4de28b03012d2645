package main

import (
	"bufio"
	"bytes"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"hearthgrid/sim/remote"
)

// server is `hearthgrid serve` in a process of its own, on a free port and with its own saves folder.
type server struct {
	*exec.Cmd
	t          *testing.T
	url, data  string
	complaints bytes.Buffer
}

func startServer(t *testing.T, args ...string) *server {
	t.Helper()
	s := &server{Cmd: program(append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...), t: t, data: t.TempDir()}
	s.Env, s.Stderr = append(s.Env, "XDG_DATA_HOME="+s.data), &s.complaints
	out := must(s.StdoutPipe())
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = s.Process.Kill() // it may have ended already
		_ = s.Wait()
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(s.Wait(), s.complaints.String())
	}
	s.url = strings.TrimSpace(line)
	return s
}

// ask posts a body, or gets if there is none.
func (s *server) ask(path, body, token string) (status int, answer []byte) {
	s.t.Helper()
	request := must(http.NewRequest(map[bool]string{true: "GET", false: "POST"}[body == ""], s.url+path, strings.NewReader(body)))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	var read bytes.Buffer
	must(read.ReadFrom(response.Body))
	_ = response.Body.Close()
	return response.StatusCode, read.Bytes()
}

func (s *server) report() report {
	s.t.Helper()
	_, answer := s.ask("/v1/report?full=true", "", "")
	return parseReport(s.t, answer)
}

// stop returns the save that it says it wrote.
func (s *server) stop(signal os.Signal) (path string, err error) {
	s.t.Helper()
	_ = s.Process.Signal(signal) // Wait says how it went
	err = s.Wait()
	found := regexp.MustCompile(`Saved tick \d+ to (.*)`).FindStringSubmatch(s.complaints.String())
	if found == nil {
		s.t.Fatalf("%v: %s", err, &s.complaints)
	}
	return found[1], err
}

func TestTheManualsCurlSessionGoesAsItSays(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil && os.Getenv("HEARTHGRID_REQUIRE_WINDOW") == "" {
		t.Skip("curl is not installed")
	}
	_, session, _ := strings.Cut(string(read(t, "../../docs/protocol.md")), "```console\n$ hearthgrid serve ")
	session, _, _ = strings.Cut(session, "```")
	steps := strings.Split(session, "\n$ ")
	flags, url, _ := strings.Cut(steps[0], "\n")
	if len(steps) < 5 || url != "http://"+remote.DefaultAddress {
		t.Fatalf("the session is:\n%s", session)
	}
	s := startServer(t, strings.Fields(flags)...)
	for _, step := range steps[1:] {
		command, want, _ := strings.Cut(strings.TrimSpace(step), "\n")
		if got, err := exec.Command("sh", "-c", strings.ReplaceAll(command, url, s.url)).Output(); err != nil || strings.TrimSpace(string(got)) != want {
			t.Errorf("%s\ngave %s, %v; want %s", command, got, err, want)
		}
	}
}

func TestAServerSavesOnEachSignalWhatItLastReported(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		s := startServer(t, busyAt(t, 500), "--paused")
		s.ask("/v1/commands", `{"do": "auto_place", "kind": "well"}`, "")
		s.ask("/v1/step", "{}", "")
		last := s.report()
		path, err := s.stop(signal)
		if saved := reportOf(t, "inspect", path); err != nil || !strings.HasPrefix(path, s.data) || saved.Hash != last.Hash || saved.Tick != 501 || last.FormatVersion != saved.FormatVersion {
			t.Errorf("%v: %v; %s has tick %d", signal, err, path, saved.Tick)
		}
		says(t, "Verified", "verify", path)
	}
}

func TestAServerAutosavesAndOutlivesItsOutputFolder(t *testing.T) {
	out := filepath.Join(t.TempDir(), "town.hgsave")
	for pattern, flags := range map[string][]string{"hearthgrid/saves/autosave-*.hgsave": nil, out: {"--save", out}} {
		s := startServer(t, append(flags, "camp", "--autosave", "50ms", "--mod", "../../examples/apiary")...)
		if flags == nil {
			pattern = filepath.Join(s.data, pattern)
		}
		for end := time.Now().Add(patience); len(must(filepath.Glob(pattern))) == 0; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(end) {
				t.Fatalf("there is no %s", pattern)
			}
		}
		if _, modded := reportOf(t, "inspect", must(filepath.Glob(pattern))[0]).Goods["honey"]; !modded {
			t.Error("the mod's good is not in the autosave")
		}
		if flags == nil {
			continue
		}
		if err := os.Rename(filepath.Dir(out), filepath.Join(t.TempDir(), "moved")); err != nil {
			t.Fatal(err)
		}
		if path, err := s.stop(syscall.SIGTERM); err == nil || !strings.HasPrefix(path, s.data) || !exists(path) {
			t.Errorf("with nowhere to save: %v; %s", err, &s.complaints)
		}
	}
}

func TestAServerSavesOverNoGameButTheOneThatItServes(t *testing.T) {
	town := busyAt(t, 500)
	fail(t, "is there already", "serve", "village", "--listen", "0", "--save", town)
	s := startServer(t, town, "--paused", "--save", town)
	s.ask("/v1/step", "{}", "")
	if path, err := s.stop(os.Interrupt); err != nil || path != town || reportOf(t, "inspect", town).Tick != 501 {
		t.Errorf("%v: %s", err, &s.complaints)
	}
}

func TestATokenIsNeededOffLoopbackAndIsNeverPrinted(t *testing.T) {
	const token = "open-sesame"
	fail(t, "needs a token; give it with --token", "serve", "--listen", "0.0.0.0:0")
	s := startServer(t, "--listen", "0.0.0.0:0", "--token", token, "--size", "64")
	wrong, _ := s.ask("/v1/report", "", token+"!")
	right, _ := s.ask("/v1/report", "", token)
	fail(t, "token is missing or wrong; give it with --token", "play", "--connect", s.url)
	fail(t, "address already in use", "serve", "--listen", strings.TrimPrefix(s.url, "http://"))
	t.Setenv("HEARTHGRID_TOKEN", token)
	fail(t, "no display", "play", "--connect", s.url)
	help := succeed(t, "serve", "--help")
	if _, err := s.stop(syscall.SIGTERM); err != nil || wrong != 401 || right != 200 || strings.Contains(s.url+s.complaints.String()+string(help), token) {
		t.Errorf("%v, %d and %d; it printed %s %s", err, wrong, right, s.url, &s.complaints)
	}
	fail(t, "connection refused", "play", "--connect", s.url)
	fail(t, "does not go with a file", "play", "village", "--connect", s.url)
	fail(t, "give an address such as", "serve", "--listen", "localhost")
}
