package main

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience only ends a test that has gone wrong. No test depends on speed.
const patience = 90 * time.Second

// display is a private X server, with a real mouse and keyboard played by xdotool.
type display struct {
	t      *testing.T
	folder string
	env    []string
	server *exec.Cmd
	game   *exec.Cmd
}

// newDisplay returns a screen of 1280×720 that the game's window fills.
func newDisplay(t *testing.T) *display {
	d := newScreen(t, image.Pt(1280, 720))
	d.configure("window.toml", "width = 1280\nheight = 720")
	return d
}

// configure writes one of the player's configuration files.
func (d *display) configure(name, text string) {
	d.check(os.MkdirAll(filepath.Join(d.folder, "hearthgrid"), 0o700))
	d.check(os.WriteFile(filepath.Join(d.folder, "hearthgrid", name), []byte(text), 0o600))
}

// newScreen returns the screen of a player who has never played.
func newScreen(t *testing.T, size image.Point) *display {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("HEARTHGRID_REQUIRE_WINDOW") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("window test skipped: %s is not installed", tool)
		}
	}
	d := &display{t: t, folder: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y), "-fbdir", d.folder)
	out, err := server.StdoutPipe()
	d.check(err)
	d.server = server
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(number), "XDG_DATA_HOME=" + d.folder, "XDG_CONFIG_HOME=" + d.folder}
	return d
}

func (d *display) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *display) start(cmd *exec.Cmd) {
	d.check(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = cmd.Wait()
	})
}

// launch starts the game.
func (d *display) launch(args ...string) {
	d.game = program(args...)
	d.game.Env, d.game.Stderr = append(d.game.Env, d.env...), d.t.Output()
	d.start(d.game)
}

// open starts the game, and waits until it has drawn something.
func (d *display) open(args ...string) {
	d.launch(args...)
	d.await("the window draws", func() bool { return d.share(image.Rect(0, 0, 1280, 720), lit) > 0.9 })
	d.do("search", "--onlyvisible", "--name", "Hearthgrid", "windowfocus")
}

func (d *display) await(what string, so func() bool) {
	d.t.Helper()
	for end := time.Now().Add(patience); !so(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(end) {
			d.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (d *display) xdotool(args ...string) *exec.Cmd {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), d.env...)
	return cmd
}

func (d *display) do(args ...string) {
	d.t.Helper()
	if out, err := d.xdotool(args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

func (d *display) move(at image.Point) { d.do("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y)) }

func (d *display) click() { d.do("mousedown", "1", "sleep", "0.1", "mouseup", "1") }

func (d *display) clickAt(at image.Point) {
	d.move(at)
	d.click()
}

func (d *display) drag(from, to image.Point) {
	d.move(from)
	d.do("sleep", "0.3", "mousedown", "1", "sleep", "0.3", "mousemove", fmt.Sprint(to.X), fmt.Sprint(to.Y), "sleep", "0.5", "mouseup", "1")
}

func (d *display) key(name string) { d.do("keydown", name, "sleep", "0.1", "keyup", name) }

// share returns how much of an area of the screen has a kind of colour. The
// server keeps its screen in an XWD file.
func (d *display) share(area image.Rectangle, is func(r, g, b int) bool) float64 {
	dump := read(d.t, filepath.Join(d.folder, "Xvfb_screen0"))
	field := func(n int) int { return int(binary.BigEndian.Uint32(dump[4*n:])) }
	pixels, stride, found := dump[field(0)+12*field(19):], field(12), 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p := pixels[y*stride+4*x:]; is(int(p[2]), int(p[1]), int(p[0])) {
				found++
			}
		}
	}
	return float64(found) / float64(area.Dx()*area.Dy())
}

func lit(r, g, b int) bool { return r+g+b > 0 }

func grassy(r, g, b int) bool { return g > r+30 && g > b+30 }

func watery(r, g, b int) bool { return b > r+60 && b > g+20 }

func beyond(r, g, b int) bool { return r == 0x22 && g == 0x2e && b == 0x26 }

// roofed matches tiles, thatch and shingles, but not the earth of a site.
func roofed(r, g, _ int) bool { return r > g+52 }

func pale(r, g, b int) bool { return r == 0x7c && g == 0xc0 && b == 0xe8 }

func warning(r, g, b int) bool { return r == 0xff && g == 0x8a && b == 0x70 }

func gold(r, g, b int) bool { return r == 0xf4 && g == 0xc4 && b == 0x54 }
