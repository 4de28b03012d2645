package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hearthgrid/cmd/hearthgrid/internal/host"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// forever is more ticks than a test could wait for.
const forever = "7000000"

// writersOf returns every command that reads one save and writes another.
func writersOf(in, out string) [][]string {
	return [][]string{
		{"serve", in, "--listen", "127.0.0.1:0", "--save", out},
		{"run", in, "--ticks", forever, "--save", out},
		{"rewind", in, "--to", "0", "--save", out},
		{"migrate", in, out},
		{"bench", "town", "--people", "1000", "--ticks", forever, "--save", out},
	}
}

func holdsOnly(t *testing.T, folder string, want ...string) {
	t.Helper()
	var got []string
	for _, entry := range must(os.ReadDir(folder)) {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAServedFileHasOneWriterAndAnyReaders(t *testing.T) {
	town := busyAt(t, 10)
	killed := startServer(t, town, "--paused", "--save", town)
	_ = killed.Process.Kill() // Wait says how it went
	if killed.Wait() == nil {
		t.Fatal("it was not killed")
	}

	s := startServer(t, town, "--paused", "--save", town)
	s.ask("/v1/step", "{}", "")
	for _, args := range writersOf(town, town) {
		fail(t, "cannot save to "+town+": it is in play", args...)
	}
	says(t, "Verified", "verify", town)
	succeed(t, "run", town, "--ticks", "1", "--save", filepath.Join(t.TempDir(), "copy.hgsave"))
	if _, err := s.stop(os.Interrupt); err != nil || reportOf(t, "inspect", town).Tick != 11 {
		t.Errorf("%v: %s", err, &s.complaints)
	}
	holdsOnly(t, filepath.Dir(town), filepath.Base(town))
}

func TestAnUnwritableDestinationIsFoundAtTheStart(t *testing.T) {
	town := busyAt(t, 0)
	folder := filepath.Dir(town)
	causes := map[string]string{filepath.Join(folder, "missing", "a.hgsave"): "there is no folder"}
	if runtime.GOOS == "linux" {
		causes[filepath.Join(folder, strings.Repeat("x", 300)+".hgsave")] = "file name too long"
		causes["/proc/a.hgsave"] = "cannot save to /proc/a.hgsave" // not even root can make a file there
	}
	for out, cause := range causes {
		for _, args := range writersOf(town, out) {
			fail(t, cause, args...)
		}
	}
	for _, name := range []string{"XDG_DATA_HOME", "AppData", "HOME"} {
		t.Setenv(name, town) // a file, under which no folder can be made
	}
	fail(t, "; name a file with --save", "serve", town, "--listen", "127.0.0.1:0")

	if runtime.GOOS != "windows" {
		run := program("run", town, "--ticks", forever, "--save", town)
		fullDisk := exec.Command("sh", append([]string{"-c", `ulimit -f 0 && exec "$@"`, "sh"}, run.Args...)...)
		fullDisk.Env = run.Env
		if out, err := fullDisk.CombinedOutput(); err == nil || !strings.Contains(string(out), "file too large") {
			t.Errorf("on a full disk: %v\n%s", err, out)
		}
	}
	holdsOnly(t, folder, filepath.Base(town))
}

// awaitNotice waits for a session to say something.
func awaitNotice(t *testing.T, session render.Session, words string) {
	t.Helper()
	(&display{t: t}).await("it says "+words, func() bool {
		return slices.ContainsFunc(session.Snapshot().Notices.Since(0, nil), func(n protocol.Notice) bool { return strings.Contains(n.Text, words) })
	})
}

func TestTwoWindowsKeepApartTheirColonyAndQuickSaves(t *testing.T) {
	folder := saves.Folder(t.TempDir())
	colony := folder.NewPath(saves.Colony, 11)
	succeed(t, "run", "testdata/busy.toml", "--ticks", "10", "--save", colony)
	a, b := host.Host{Store: savestore.In(folder)}, host.Host{Store: savestore.In(folder)}
	earlier := must(a.Open(colony))
	first := must(a.Open(colony)) // as a window does, before it closes the game in play
	earlier.Close()
	second := must(b.Open(colony))
	awaitNotice(t, second, "“Colony 11 (1)” is in play")
	first.Step()
	second.Step()
	second.Step()
	for _, err := range []error{second.Save(render.LatestSlot), first.Save(render.LatestSlot), first.Save(render.QuickSlot), second.Save(render.QuickSlot)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	town := second.Snapshot().Stats.Name
	awaitNotice(t, second, "has its own: “Quick save of "+town+" (1)”")
	for _, path := range []string{colony, folder.QuickPath()} {
		if err := b.Delete(path); err == nil || !strings.Contains(err.Error(), "it is in play") {
			t.Errorf("deleting %s: %v", path, err)
		}
	}
	for want, window := range map[protocol.Tick]host.Host{11: a, 12: b} {
		loaded := must(window.Load(render.QuickSlot))
		if got := loaded.Snapshot().Tick; got != want {
			t.Errorf("a window's quick load gave tick %d, want %d", got, want)
		}
		loaded.Close()
	}
	if err := a.Delete(folder.QuickPath()); err != nil {
		t.Errorf("deleting its own quick save: %v", err)
	}
	first.Close()
	second.Close()
	b.Store.ReleaseQuick()
	holdsOnly(t, string(folder), "colony-11-1.hgsave", "colony-11-2@"+town+".hgsave", "quick-11-1.hgsave")
	for name, want := range map[string]protocol.Tick{"colony-11-1.hgsave": 11, "colony-11-2@" + town + ".hgsave": 12} {
		if got := must(saves.Peek(filepath.Join(string(folder), name))).Summary.Tick; got != want {
			t.Errorf("%s has tick %d, want %d", name, got, want)
		}
	}
}

func TestAColonysSaveFollowsItsTownsName(t *testing.T) {
	folder := saves.Folder(t.TempDir())
	files, game := savestore.In(folder).FilesOf(""), must(sim.New(sim.Setup{Seed: 3, Size: 64}))
	for _, town := range []string{"Oak", "Oak", "Ash/Elm"} {
		if err := game.Apply(protocol.Command{Do: protocol.Rename, Name: town}); err != nil {
			t.Fatal(err)
		}
		must(files.WriteColony(game.Record()))
	}
	files.Release()
	holdsOnly(t, string(folder), "colony-3-1@Ash-Elm.hgsave")
	if listed := (host.Host{Store: savestore.In(folder)}).Saves(); listed[0].Title != "Ash/Elm (1)" {
		t.Errorf("it is listed as %q", listed[0].Title)
	}
}
