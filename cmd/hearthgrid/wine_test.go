package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// wine is a new Windows, whose windows are on a private display.
type wine struct {
	*display
	build string // the folder of the Windows programs
}

func newWine(t *testing.T) wine {
	build := os.Getenv("HEARTHGRID_WINDOWS_BUILD")
	if build == "" {
		t.Skip("`make wine` builds for Windows, and runs this")
	}
	// Windows keeps a window and its title bar within the screen, so that is larger.
	w, prefix := wine{newScreen(t, image.Pt(1400, 900)), build}, t.TempDir()
	w.env = append(w.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	// Wine's services inherit the output of whatever starts them, so they are started with none, and kept.
	w.check(w.command("wineserver", "--persistent").Run())
	t.Cleanup(func() {
		_ = w.command("wineserver", "--kill").Run() // This ends only the programs of this prefix.
		_ = w.command("wineserver", "--wait").Run()
	})
	w.check(w.command("wineboot", "--init").Run())
	const missing = "bcryptprimitives.dll"
	w.check(os.WriteFile(filepath.Join(prefix, "drive_c", "windows", "system32", missing), read(t, filepath.Join(build, missing)), 0o600))
	// The player's files go where the display looks for them. The key is named in the window's greeting, and
	// has no scancode on Windows.
	w.configure("settings.toml", "forecast = false\n[keys]\ncontrols = 'IntlBackslash'")
	for _, appData := range must(filepath.Glob(filepath.Join(prefix, "drive_c", "users", "*", "AppData", "Roaming"))) {
		w.check(os.Symlink(filepath.Join(w.folder, "hearthgrid"), filepath.Join(appData, "hearthgrid")))
	}
	return w
}

// within returns the same Windows for a subtest.
func (w wine) within(t *testing.T) wine {
	d := *w.display
	d.t, w.display = t, &d
	return w
}

func (w wine) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), w.env...)
	return cmd
}

func (w wine) program(name string, args ...string) *exec.Cmd {
	cmd := w.command("wine", append([]string{filepath.Join(w.build, name)}, args...)...)
	cmd.Stderr = w.t.Output()
	return cmd
}

func (w wine) reportOf(args ...string) report {
	w.t.Helper()
	out, err := w.program("hearthgrid.exe", append(args, "--json", "--full")...).Output()
	w.check(err)
	return parseReport(w.t, out)
}

// passes runs one test of another package.
func (w wine) passes(pkg, test string) {
	out, err := w.program(pkg+".test.exe", "-test.v", "-test.timeout", patience.String(), "-test.run", "^"+test+"$").Output()
	if err != nil || !strings.Contains(string(out), "--- PASS: "+test) {
		w.t.Errorf("%v\n%s", err, out)
	}
}

// It is one test because a new Windows takes longer to make than all of this does.
func TestWine(t *testing.T) {
	w := newWine(t)
	t.Run("a game plays as on Linux and its saves go both ways", func(t *testing.T) { w.within(t).playsAsOnLinux() })
	t.Run("the window takes an order, saves, loads and closes", func(t *testing.T) { w.within(t).takesAnOrder() })
	t.Run("saving outlasts a virus scanner", func(t *testing.T) {
		w.within(t).passes("wholefile", "TestAFileThatIsOpenForAMomentIsStillReplacedAndRemoved")
	})
	t.Run("the watcher outlasts 300 files", func(t *testing.T) {
		w.within(t).passes("mods", "TestAModIsSwitchedOnWhileHundredsOfAnothersFilesAreRewritten")
	})
}

func (w wine) playsAsOnLinux() {
	for _, game := range [][]string{{"testdata/busy.toml"}, {"village", "--ruleset", "full"}} {
		windows, linux := filepath.Join(w.folder, "Ḩøme 町.hgsave"), filepath.Join(w.folder, "linux.hgsave")
		agree := func(when string, onLinux, onWindows report) {
			if diff := cmp.Diff(onLinux, onWindows); diff != "" {
				w.t.Errorf("%v %s, Windows differs from Linux:\n%s", game, when, diff)
			}
		}
		start := append([]string{"run", "--ticks", "4000"}, game...)
		agree("at first", reportOf(w.t, append(start, "--save", linux)...), w.reportOf(append(start, "--save", windows)...))
		agree("from each other's saves", reportOf(w.t, "run", windows, "--ticks", "4000"), w.reportOf("run", linux, "--ticks", "4000", "--save", linux))
		w.check(os.Remove(windows))
		w.check(os.Remove(linux))
	}
}

func (w wine) takesAnOrder() {
	w.game = w.program("hearthgrid.exe", "play", "--seed", "7", "--size", "64")
	w.start(w.game)
	w.await("the window draws", func() bool { return w.share(wholeWindow, grassy) > 0.2 })
	w.do("search", "--onlyvisible", "--name", "Hearthgrid", "windowmove", "0", "0", "windowfocus")
	w.await("the window is in the corner", func() bool { return w.share(wholeWindow, lit) > 0.99 })
	w.key("space")
	w.await("the game pauses", func() bool { return w.share(pauseButton, gold) > 0 })
	w.clickAt(middle(homeButton))
	w.await("the button lights", func() bool { return w.share(homeButton, gold) > 0.02 })
	w.move(middle(plot))
	w.await("the ghost shows", func() bool { return w.share(cottageOn(plot), grassy) < 0.5 })
	w.click()
	w.await("the order is given", func() bool { return w.quickSave().Sites == 1 })
	ordered := w.quickSave()
	w.key("Escape")
	w.move(image.Pt(1000, 100))
	w.key("3")
	w.await("the roof is on", func() bool { return w.share(cottageOn(plot), roofed) > aRoof })
	w.key("F9")
	w.await("F9 brings back the bare site", func() bool { return w.share(cottageOn(plot), roofed) < 0.1 && w.share(pauseButton, gold) > 0 })

	w.key("alt+F4")
	w.await("the window closes", func() bool { return w.share(wholeWindow, lit) < 0.01 }) // The cursor stays.
	w.check(w.game.Wait())
	if left := reportOf(w.t, "inspect", w.save("colony-7-1.hgsave")); left.Hash != ordered.Hash {
		w.t.Errorf("it was closed at tick %d, not at the %d that was loaded", left.Tick, ordered.Tick)
	}
}
