package panels

import (
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"hearthgrid/render/internal/settings"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// recorder is a Game that notes what is asked of it.
type recorder struct {
	Game
	sent  []protocol.Command
	shown protocol.Spot
}

func (r *recorder) Send(c protocol.Command) { r.sent = append(r.sent, c) }
func (r *recorder) Show(s protocol.Spot)    { r.shown = s }
func (*recorder) Following() bool           { return false }
func (*recorder) Lacks() Lacks              { return Lacks{} }

var loadArt = sync.OnceValues(sprites.Load)

// screen is a HUD with no window, which a test reads and clicks by its words.
type screen struct {
	*HUD
	recorder
	t      *testing.T
	state  *protocol.Snapshot
	chosen Choice
}

func newScreen(t *testing.T, size image.Point, catalog *protocol.Catalog, state *protocol.Snapshot) *screen {
	art, err := loadArt()
	if err != nil {
		t.Fatal(err)
	}
	preferences, context := settings.Defaults(), ui.New(art.Pixel)
	preferences.Guide, context.Size, context.Scale = false, size, 1
	s := &screen{t: t, state: state}
	s.HUD = NewHUD(context, art, catalog, &s.recorder, &preferences)
	s.look()
	return s
}

func (s *screen) frame(cursor image.Point, clicked bool) {
	s.ui.BeginWith(cursor, clicked)
	s.Observe(s.state)
	s.ui.Disabled = s.HasCard()
	s.Update(s.state)
	if s.ui.Disabled {
		s.chosen = s.Card()
	}
	s.ui.End()
}

func (s *screen) look() { s.frame(image.Pt(-9, -9), false) }

// find returns where the last text that begins with some words is, which is the topmost.
func (s *screen) find(words string) (area image.Rectangle) {
	for text, at := range s.ui.Texts() {
		if strings.HasPrefix(text, words) {
			area = at
		}
	}
	return area
}

func (s *screen) middleOf(words string) image.Point {
	s.t.Helper()
	area := s.find(words)
	if area.Empty() {
		s.t.Fatalf("nothing says %q in: %s", words, s.words())
	}
	return area.Min.Add(area.Max).Div(2)
}

func (s *screen) clickAt(at image.Point) {
	s.frame(at, false)
	s.frame(at, true)
	chosen := s.chosen
	s.look()
	s.chosen = chosen
}

func (s *screen) click(words string) {
	s.t.Helper()
	s.look() // A new card is centred only in its second frame.
	s.clickAt(s.middleOf(words))
}

// enter types over the open field, and leaves it by a click elsewhere.
func (s *screen) enter(text string) {
	s.editor.field.Text = text
	s.clickAt(image.Pt(-9, -9))
}

func (s *screen) words() string {
	var all []string
	for text := range s.ui.Texts() {
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func (s *screen) expect(phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(s.words(), phrase) {
			s.t.Errorf("nothing says %q in: %s", phrase, s.words())
		}
	}
}

func (s *screen) expectNo(phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(s.words(), phrase) {
			s.t.Errorf("it says %q", phrase)
		}
	}
}

func (s *screen) expectSent(want ...protocol.Command) {
	s.t.Helper()
	if !slices.Equal(s.sent, want) {
		s.t.Errorf("sent %+v, want %+v", s.sent, want)
	}
	s.sent = nil
}

// expectLegible fails if any text runs off the screen or into another.
func (s *screen) expectLegible() {
	s.t.Helper()
	seen := map[image.Rectangle]string{}
	for text, area := range s.ui.Texts() {
		if !area.In(image.Rectangle{Max: s.ui.Size}) {
			s.t.Errorf("%q is off the screen, at %v", text, area)
		}
		area.Min.Y, area.Max.Y = area.Min.Y+2, area.Max.Y-2 // Glyphs are less tall than their line.
		for other, otherText := range seen {
			if area.Overlaps(other) {
				s.t.Errorf("%q runs into %q", text, otherText)
			}
		}
		seen[area] = text
	}
}
