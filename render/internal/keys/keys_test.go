package keys

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestNoTwoActionsShareAKeyHoweverTheyAreBound(t *testing.T) {
	b := Defaults()
	b.Bind(Pause, ebiten.KeyW)
	b.Bind(Plots, ebiten.KeyG)
	if distinct := slices.Compact(slices.Sorted(slices.Values(b[:]))); len(distinct) != len(b) || b[PanUp] != ebiten.KeySpace || b[Pause] != ebiten.KeyW {
		t.Errorf("got %v", b)
	}
	for key, want := range map[ebiten.Key]bool{ebiten.KeyEscape: false, ebiten.KeyShiftLeft: false, ebiten.KeyControl: false, ebiten.KeyS: true, ebiten.KeyF12: true} {
		if Bindable(key) != want {
			t.Errorf("%v is bindable: %v", key, !want)
		}
	}
}

func TestAKeyIsCalledWhatIsPrintedOnIt(t *testing.T) {
	for _, c := range []struct {
		key         ebiten.Key
		typed, want string
	}{
		{ebiten.KeyW, "z", "Z"}, {ebiten.KeyW, "ц", "Ц"}, {ebiten.KeyW, "", "W"}, {ebiten.KeyDigit2, "é", "2"}, {ebiten.KeyM, ",", "Comma"},
		{ebiten.KeySpace, " ", "Space"}, {ebiten.KeyArrowUp, "", "Up"}, {ebiten.KeyNumpad4, "4", "Num 4"},
	} {
		if got := label(c.key, c.typed); got != c.want {
			t.Errorf("%v typing %q is called %q, want %q", c.key, c.typed, got, c.want)
		}
	}
}
