package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/encoding/unicode"

	"hearthgrid/render/internal/keys"
)

func TestSettingsComeBackAlsoAsWindowsSavesThem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "settings.toml")
	if s, err := Read(path); err != nil || s != Defaults() {
		t.Errorf("with no file: %+v, %v", s, err)
	}
	want := Settings{Scale: 150, Volume: 20, FullScreen: true, Autosave: 5, Keys: keys.Defaults()}
	want.Keys.Bind(keys.Pause, ebiten.KeyW)
	want.Keys.Bind(keys.Home, ebiten.KeyNumpad5)
	if err := Write(path, want); err != nil {
		t.Fatal(err)
	}
	clean, _ := os.ReadFile(path)
	windows := strings.ReplaceAll(string(clean), "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	shouted := strings.NewReplacer("TRUE", "true", "FALSE", "false").Replace(strings.ToUpper(windows))
	for _, text := range []string{string(clean), "\ufeff" + windows, wide, shouted} {
		if got, err := parse("s.toml", []byte(text)); err != nil || got != want {
			t.Errorf("%.40q gave %+v, %v", text, got, err)
		}
	}
}

func TestAMistakeIsNamedAndItsFileIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"volume = 30\nscale = 50":                  ":2: scale is 50",
		"volume = 101":                             ":1: volume is 101",
		"autosave = -1":                            ":1: autosave is -1",
		"volum = 1":                                `did you mean "volume"`,
		"[keys]\npaus = 'P'":                       `:2: unknown action "paus"; did you mean "pause"`,
		"[keys]\npause = 'Escape'":                 `:2: "Escape" is no key that can be bound`,
		"[keys]\npause = 'G'\nplots = 'g'":         ":3: G is the key of both pause and plots",
		strings.Repeat("# padding\n", largestFile): "larger than the limit",
	} {
		path := filepath.Join(t.TempDir(), "settings.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if s, err := Read(path); err == nil || !strings.Contains(err.Error(), want) || s != Defaults() {
			t.Errorf("got %v, want %q", err, want)
		}
		err := Write(path, Defaults())
		if kept, _ := os.ReadFile(path + ".broken"); err != nil || string(kept) != text {
			t.Errorf("after writing over %.30q: %v", text, err)
		}
	}
}
