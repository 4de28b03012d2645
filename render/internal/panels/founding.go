package panels

import (
	"fmt"
	"hash/fnv"
	"image"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/ruleset"
	"hearthgrid/internal/words"
	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Colony has the fields of render.Colony.
type Colony struct {
	Seed       int64
	Size       int32
	Difficulty string
	Sandbox    bool
	Ruleset    string
	NoHazards  bool
}

const (
	previewSide = 256
	// seedLimit bounds the seeds that are random or made from words, so that they are easy to pass
	// on.
	seedLimit = 1_000_000
)

var sizes = [...]struct {
	tiles int32
	about string
}{
	{128, "Room for a small town."}, {256, "Room for about ten thousand."}, {512, "Room for a city."},
	{1024, "Room for a hundred thousand and more."}, {2048, "Room for half a million."}, {4096, "The largest. It takes some seconds to make."},
}

var difficulties = [...]struct{ title, rules, about, hazards string }{
	{"Gentle", "gentle", "A fuller storage, slower hunger and patient people.", "Milder winters. Hazards come less often and do less harm."},
	{"Normal", "normal", "The game as it is meant to be played.", "Droughts, cold snaps, fire and sickness come as you grow."},
	{"Harsh", "harsh", "A bare storage, quick hunger, slow trees, little patience.", "Colder winters. Hazards come more often and do more harm."},
	{"Sandbox", "normal", "Everything is free and stands at once. Nobody has needs.", "Hazards come as they do on Normal."},
}

// rulesets are offered in this order, and the first is chosen to begin with.
var rulesets = [...]struct {
	title, name, about string
	hasHazards         bool
}{
	{"Full", ruleset.Full, "The whole game: seasons, happiness, money and ranks.", true},
	{"Classic", ruleset.Classic, "The rules of the first release, kept as they were.", false},
}

// Founding is the dialog of a new game.
type Founding struct {
	seed                      ui.Field
	size, difficulty, ruleset int
	noHazards                 bool

	previewed Colony // the one that the preview shows
	preview   *ebiten.Image
	problem   error
}

// NewFounding returns the dialog with a random seed.
func NewFounding() *Founding {
	f := &Founding{seed: ui.Field{Hint: "A number, or any words", Limit: 40}, size: 1, difficulty: 1}
	f.randomiseSeed()
	return f
}

func (f *Founding) randomiseSeed() { f.seed.Suggest(fmt.Sprint(rand.Int64N(seedLimit))) }

// Colony returns what is chosen so far.
func (f *Founding) Colony() Colony {
	d, r := &difficulties[f.difficulty], &rulesets[f.ruleset]
	return Colony{seedOf(f.seed.Text), sizes[f.size].tiles, d.rules, d.title == "Sandbox", r.name, f.noHazards && r.hasHazards}
}

func seedOf(text string) int64 {
	text = strings.ToLower(strings.TrimSpace(text))
	if seed, err := strconv.ParseInt(text, 10, 64); err == nil || text == "" {
		return seed
	}
	sum := fnv.New32a()
	sum.Write([]byte(text))
	return int64(sum.Sum32() % seedLimit)
}

// Show sets the preview for a colony, or the error that prevented one.
func (f *Founding) Show(colony Colony, terrain *protocol.Terrain, err error) {
	f.previewed, f.preview, f.problem = colony, nil, err
	if err != nil {
		return
	}
	size := colony.Size
	step := max(size/previewSide, 1)
	plan := protocol.Thumbnail{Width: size / step, Height: size / step}
	for t := range protocol.Square(protocol.Tile{}, plan.Width).Tiles() {
		plan.Covers = append(plan.Covers, terrain.CoverAt(protocol.Tile{X: t.X * step, Y: t.Y * step}))
	}
	f.preview = ebiten.NewImageFromImage(backdrop.Thumbnail(&plan))
}

// Update lays the dialog out, and returns Begin, Back or nothing.
func (f *Founding) Update(c *ui.Context) (chosen Choice) {
	column := dialog(c, 480, 536)
	defer column.End()
	column.Heading("New colony", 2)
	row := column.Row(previewSide + 6)
	f.showMap(c, ui.Box(row.Min.X+(row.Dx()-previewSide)/2, row.Min.Y, previewSide, previewSide))

	row = column.Row(ui.ButtonHeight)
	c.Text(row.Min.Add(image.Pt(0, 3)), ui.Line{Text: "Seed"})
	dice := ui.Box(row.Max.X-90, row.Min.Y, 90, ui.ButtonHeight)
	entered := c.Field(image.Rect(row.Min.X+100, row.Min.Y, dice.Min.X-3, row.Max.Y), &f.seed)
	if c.Button(dice, ui.Line{Text: "Another map"}, false) {
		f.randomiseSeed()
	}
	about := func(text string) {
		c.Text(column.Row(ui.LineHeight+2).Min.Add(image.Pt(100, 2)), faint(ui.Fit(text, column.Row(0).Dx()-100)))
	}
	var sides, titles, rulesetTitles []string
	for _, size := range sizes {
		sides = append(sides, fmt.Sprint(size.tiles))
	}
	for _, d := range difficulties {
		titles = append(titles, d.title)
	}
	for _, r := range rulesets {
		rulesetTitles = append(rulesetTitles, r.title)
	}
	f.size = column.Choices("Size in tiles", f.size, sides...)
	about(sizes[f.size].about)
	f.difficulty = column.Choices("Difficulty", f.difficulty, titles...)
	about(difficulties[f.difficulty].about)
	f.ruleset = column.Choices("Rules", f.ruleset, rulesetTitles...)
	about(rulesets[f.ruleset].about)
	about(f.hazardChoice(column))
	chosen = choiceButtons(column, Back, Begin)
	if entered {
		return Begin
	}
	return backOnEscape(chosen)
}

// hazardChoice offers to turn hazards off if the ruleset has any, and returns what the choice means.
func (f *Founding) hazardChoice(column *ui.Column) (about string) {
	if !rulesets[f.ruleset].hasHazards {
		column.Row(ui.ButtonHeight + 4) // The buttons below stay where they are.
		return ""
	}
	on := 0
	if f.noHazards {
		on = 1
	}
	f.noHazards = column.Choices("Hazards", on, "On", "Off") == 1
	if f.noHazards {
		return "No drought, cold snap, fire or sickness. Winter still comes."
	}
	return difficulties[f.difficulty].hazards
}

func (f *Founding) showMap(c *ui.Context, frame image.Rectangle) {
	c.Fill(frame.Inset(-1), ui.Well)
	switch colony := f.Colony(); {
	case f.previewed != colony:
		c.Centred(frame, faint("Surveying…"))
	case f.problem != nil:
		c.Centred(frame, ui.Line{Text: ui.Fit(words.Capitalised(f.problem.Error()), frame.Dx()), Colour: ui.Bad})
	default:
		c.Picture(frame, f.preview)
		camp := image.Rectangle{Min: frame.Min.Add(frame.Max).Div(2), Max: frame.Min.Add(frame.Max).Div(2)}.Inset(-max(10*previewSide/int(colony.Size), 3))
		c.Outline(camp, 1, ui.Ink)
		if c.Over(camp) {
			c.Tip(ui.Line{Text: "Your camp"})
		}
	}
}
