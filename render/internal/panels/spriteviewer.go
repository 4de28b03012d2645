package panels

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Sprites is the button that opens the SpriteViewer.
const Sprites Choice = "Sprites"

const (
	spriteListWidth = 232
	spriteRowHeight = ui.LineHeight + 4
	largestZoom     = 8
)

// viewerBackgrounds are what a sprite can be seen against.
var viewerBackgrounds = []struct {
	name   string
	colour color.NRGBA
}{{"grass", blueprintGround}, {"black", ui.Well}, {"white", ui.Ink}}

// SpriteViewer shows any sheet's frames, and plays its animations by the clock.
type SpriteViewer struct {
	search     ui.Field
	names      []string // all of them; nil until they are listed again
	shown      string
	zoom       int // 0 picks one to suit the sprite
	background int
	list       ui.Scroll
	page       ui.Pane
	follow     bool // whether to bring the shown sprite's row into view
}

// NewSpriteViewer returns a viewer that shows the first sprite.
func NewSpriteViewer() *SpriteViewer {
	return &SpriteViewer{search: ui.Field{Hint: "Type to search", Limit: 40}}
}

// Reloaded tells the viewer that the art has been replaced, and which sprites differ. It turns to one of those.
func (v *SpriteViewer) Reloaded(changed []string) {
	v.names = nil
	if len(changed) > 0 && !slices.Contains(changed, v.shown) {
		v.search.Text = ""
		v.show(slices.Min(changed))
	}
}

func (v *SpriteViewer) show(name string) { v.shown, v.page, v.follow = name, ui.Pane{}, true }

// SpriteShow is what a SpriteViewer shows in one frame.
type SpriteShow struct {
	Art      *sprites.Library
	Kinds    []protocol.Kind
	Problems []error       // of the mods
	Elapsed  time.Duration // how far the animations have played
}

// Update lays the viewer out, and reports whether the player has left.
func (v *SpriteViewer) Update(c *ui.Context, show SpriteShow) (closed bool) {
	c.DimScreen()
	whole := image.Rectangle{Max: c.Size}.Inset(margin)
	side := c.Column(whole.Min, spriteListWidth)
	side.Heading("Sprites", 2)
	c.Field(side.Row(ui.ButtonHeight), &v.search)
	side.Row(4)
	const belowList = ui.ButtonHeight + 4 + ui.Padding
	v.listSprites(c, side.Row(whole.Max.Y-belowList-side.Row(0).Max.Y), show.Art)
	closed = backOnEscape(choiceButtons(side, Back)) == Back
	left := side.End().Max.X + margin

	exhibit, exists := show.Art.Exhibit(v.shown, show.Kinds)
	head := c.Column(image.Pt(left, whole.Min.Y), whole.Max.X-left)
	if exists {
		v.describe(head, exhibit, whole.Dy())
	} else {
		head.Line(faint("No sprite has that in its name."))
	}
	if n := len(show.Problems); n > 0 {
		head.Rule()
		head.Line(ui.Line{Text: show.Problems[0].Error(), Colour: ui.Bad})
		head.Line(faint(fmt.Sprintf("The mods have %s. A broken file keeps its last good art.", counted(int32(n), "problem", "problems"))))
	}
	top := head.End().Max.Y + margin
	if exists {
		c.Pane(&v.page, image.Pt(left, top), whole.Max.X-left, whole.Max.Y, func(page *ui.Column) {
			v.showSheet(page, exhibit, v.zoomFor(exhibit, whole.Dy()), show.Elapsed)
		})
	}
	return closed
}

func (v *SpriteViewer) listSprites(c *ui.Context, area image.Rectangle, art *sprites.Library) {
	if v.names == nil {
		v.names = art.Names()
	}
	wanted := strings.ToLower(strings.TrimSpace(v.search.Text))
	names := slices.DeleteFunc(slices.Clone(v.names), func(name string) bool { return !strings.Contains(name, wanted) })
	if len(names) == 0 {
		v.shown = ""
		return
	}
	at := slices.Index(names, v.shown)
	for key, step := range map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1} {
		if inpututil.IsKeyJustPressed(key) {
			at += step
		}
	}
	at = min(max(at, 0), len(names)-1)
	if names[at] != v.shown {
		v.show(names[at])
	}
	rows := area.Dy() / spriteRowHeight
	if v.follow {
		v.list.First, v.follow = at-rows/2, false
	}
	first := v.list.First
	c.Scroll(area, &v.list, rows, len(names))
	if _, turn := ebiten.Wheel(); turn != 0 && c.Cursor.X > area.Max.X+ui.Padding { // The wheel is the page's there.
		v.list.First = max(min(first, len(names)-rows), 0)
	}
	for i, name := range names[v.list.First:min(v.list.First+rows, len(names))] {
		row := ui.Box(area.Min.X, area.Min.Y+i*spriteRowHeight, area.Dx()-ui.ScrollWidth, spriteRowHeight)
		if c.Hotspot(row, name == v.shown) {
			v.shown, v.page = name, ui.Pane{}
		}
		line := ui.Line{Text: name}
		if art.Redrawn(name) {
			line.Colour = ui.Gold
		}
		c.Text(row.Min.Add(image.Pt(4, 2)), line.Fitted(row.Dx()-8))
	}
}

// describe says what a sheet is and where it is from, and adds the controls.
func (v *SpriteViewer) describe(head *ui.Column, e sprites.Exhibit, height int) {
	size := e.Frames[0].Bounds().Size()
	facts := fmt.Sprintf("%s of %d×%d", counted(int32(len(e.Frames)), "frame", "frames"), size.X*e.Multiple, size.Y*e.Multiple)
	if e.Multiple > 1 {
		facts += fmt.Sprintf(", shown as %d×%d", size.X, size.Y)
	}
	head.Head(ui.Line{Text: v.shown, Colour: ui.Gold}, faint(facts))
	source := "Built in. A mod's sprites/" + v.shown + ".png or .aseprite would replace it."
	if e.Source != "" {
		source = fmt.Sprintf("From %s in %s. Save it, and it changes here.", filepath.Base(e.Source), filepath.Base(filepath.Dir(filepath.Dir(e.Source))))
	}
	head.Line(faint(source))
	head.Row(4)
	controls, zoom := head.Row(ui.ButtonHeight).Min, v.zoomFor(e, height)
	step, figure := head.StepButtons(ui.Box(controls.X, controls.Y, 120, ui.ButtonHeight))
	head.Centred(figure, ui.Line{Text: fmt.Sprintf("Zoom %d×", zoom)})
	if step != 0 {
		v.zoom = min(max(zoom+step, 1), largestZoom)
	}
	for i, background := range viewerBackgrounds {
		if head.Button(ui.Box(controls.X+144+i*84, controls.Y, 80, ui.ButtonHeight), ui.Line{Text: "On " + background.name}, i == v.background) {
			v.background = i
		}
	}
}

// zoomFor returns the player's zoom, or else one at which a frame takes about a fifth of some height.
func (v *SpriteViewer) zoomFor(e sprites.Exhibit, height int) int {
	if v.zoom > 0 {
		return v.zoom
	}
	size := e.Frames[0].Bounds().Size()
	zoom := min(max(height/5/max(size.X, size.Y), 1), largestZoom/2)
	return (zoom + e.Multiple - 1) / e.Multiple * e.Multiple
}

// captionedPicture is one cell of a sheet's page.
type captionedPicture struct {
	picture  *ebiten.Image
	captions []ui.Line
}

func (v *SpriteViewer) showSheet(page *ui.Column, e sprites.Exhibit, zoom int, elapsed time.Duration) {
	var clips, frames []captionedPicture
	for _, clip := range e.Clips {
		timing := fmt.Sprintf("%s, %d ms", counted(int32(len(clip.Steps)), "step", "steps"), clip.Length().Milliseconds())
		clips = append(clips, captionedPicture{clip.PictureAt(elapsed), []ui.Line{{Text: clip.Name}, faint(timing)}})
	}
	for i, frame := range e.Frames {
		frames = append(frames, captionedPicture{frame, []ui.Line{faint(fmt.Sprint(i))}})
	}
	size := e.Frames[0].Bounds().Size().Mul(zoom)
	if len(clips) > 0 {
		page.Line(ui.Line{Text: "Animations", Colour: ui.Gold})
		v.showPictures(page, clips, size, 112)
		page.Rule()
	}
	page.Line(ui.Line{Text: "Frames", Colour: ui.Gold})
	v.showPictures(page, frames, size, 24)
}

// showPictures adds pictures of one size in as many rows as they need. Each has at least some width for its captions.
func (v *SpriteViewer) showPictures(page *ui.Column, all []captionedPicture, size image.Point, leastWidth int) {
	const gap = 8
	width := max(size.X, leastWidth)
	for cells := range slices.Chunk(all, max((page.Row(0).Dx()+gap)/(width+gap), 1)) {
		page.Row(gap / 2)
		row := page.Row(size.Y + 2 + len(cells[0].captions)*ui.LineHeight)
		for i, cell := range cells {
			area := ui.Box(row.Min.X+i*(width+gap), row.Min.Y, size.X, size.Y)
			page.Fill(area, viewerBackgrounds[v.background].colour)
			page.Picture(area, cell.picture)
			for n, caption := range cell.captions {
				page.Text(image.Pt(area.Min.X, area.Max.Y+2+n*ui.LineHeight), caption.Fitted(width))
			}
		}
	}
}
