package panels

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// SaveFile is a row of the Browser. It has the fields of render.SaveFile.
type SaveFile struct {
	ID      string
	Title   string
	Typed   bool
	Quick   bool
	Written time.Time
	Version int
	Summary protocol.Summary
	Problem error

	Ruleset, Mods, MissingMods string
}

// BrowserAction is what the player asks the Browser to do.
type BrowserAction uint8

// These are the actions. Each comes with a subject: a file's ID, or a name for SaveAs.
const (
	NoAction BrowserAction = iota
	CloseBrowser
	OpenSave
	DeleteSave
	SaveAs
	ChangeRules
)

const (
	browserRows = 5
	rowHeight   = protocol.ThumbnailHeight + 6
	longestName = 60 // characters
)

// Browser lists the player's saves, and in a game saves it under a name.
type Browser struct {
	Unsavable string // why the game in play cannot be saved, if so

	files    []SaveFile
	listed   bool
	pictures map[string]*ebiten.Image // by ID, made when first in view
	failures map[string]error         // by ID: errors that were found only on opening the file
	scroll   ui.Scroll

	canSave bool
	taken   func(name string) bool
	name    ui.Field
	asking  *question
}

// question is an action that is waiting to be confirmed.
type question struct {
	text, yes string
	action    BrowserAction
	subject   string
}

// NewBrowser returns a browser that waits for its list. taken says whether saving
// under a name would replace a file.
func NewBrowser(canSave bool, taken func(name string) bool) *Browser {
	return &Browser{canSave: canSave, taken: taken, failures: map[string]error{}, name: ui.Field{Hint: "Type a name to save this game", Limit: longestName}}
}

// List replaces the files.
func (b *Browser) List(files []SaveFile) {
	b.files, b.listed, b.pictures = files, true, map[string]*ebiten.Image{}
	clear(b.failures)
}

// MarkFailed shows that a file would not open.
func (b *Browser) MarkFailed(id string, err error) {
	b.failures[id] = errors.New(strings.TrimPrefix(err.Error(), id+": "))
}

// Update lays the browser out, and returns the player's action once any confirmation has been
// given.
func (b *Browser) Update(c *ui.Context) (action BrowserAction, subject string) {
	asked, escaped := b.asking, keys.Escaped()
	action, subject = b.layOut(c)
	switch {
	case asked != nil:
		return b.ask(c, escaped)
	case escaped:
		return CloseBrowser, ""
	default:
		return action, subject
	}
}

func (b *Browser) layOut(c *ui.Context) (action BrowserAction, subject string) {
	column := dialog(c, 640, browserRows*rowHeight+110)
	defer column.End()
	c.Disabled = b.asking != nil
	column.Heading("Saves", 2)
	if b.Unsavable != "" {
		c.Centred(column.Row(ui.ButtonHeight+6), faint(b.Unsavable))
	} else if b.canSave && b.nameRow(c, column.Row(ui.ButtonHeight+6)) {
		action, subject = SaveAs, strings.TrimSpace(b.name.Text)
		b.scroll.First = 0
		if b.taken(subject) {
			b.asking, action = &question{fmt.Sprintf("There is a save called “%s”. Overwrite it?", subject), "Overwrite", SaveAs, subject}, NoAction
		}
	}
	list := column.Row(browserRows * rowHeight)
	c.Scroll(list, &b.scroll, browserRows, len(b.files))
	if b.listed && len(b.files) == 0 {
		c.Centred(list, faint("There are no saves yet. One that is dropped on the window opens too."))
	}
	for i := range min(browserRows, len(b.files)) {
		file := &b.files[b.scroll.First+i]
		if asked := b.fileRow(c, ui.Box(list.Min.X, list.Min.Y+i*rowHeight, list.Dx()-ui.ScrollWidth, rowHeight-2), file); asked != NoAction {
			action, subject = asked, file.ID
		}
	}
	if choiceButtons(column, Back) == Back {
		action = CloseBrowser
	}
	return action, subject
}

func (b *Browser) nameRow(c *ui.Context, row image.Rectangle) (save bool) {
	button := ui.Box(row.Max.X-70, row.Min.Y, 70, ui.ButtonHeight)
	entered := c.Field(image.Rect(row.Min.X, row.Min.Y, button.Min.X-4, button.Max.Y), &b.name)
	return c.Button(button, ui.Line{Text: "Save"}, false) || entered
}

func (b *Browser) fileRow(c *ui.Context, row image.Rectangle, file *SaveFile) BrowserAction {
	problem := file.Problem
	if problem == nil {
		problem = b.failures[file.ID]
	}
	button := ui.Box(row.Max.X-62, row.Min.Y+10, 58, ui.ButtonHeight)
	rules := ui.Box(button.Min.X-80, button.Min.Y, 76, ui.ButtonHeight)
	if c.Hotspot(image.Rect(row.Min.X, row.Min.Y, rules.Min.X-4, row.Max.Y), false) && file.Typed {
		b.name.Text = file.Title
	}
	frame := ui.Box(row.Min.X+2, row.Min.Y+2, protocol.ThumbnailWidth, protocol.ThumbnailHeight)
	b.thumbnail(c, frame, file)

	at, width := image.Pt(frame.Max.X+10, row.Min.Y+9), rules.Min.X-frame.Max.X-20
	lines := [...]ui.Line{title(file.Title), {}, faint(file.Written.Format("2 Jan 2006, 15:04"))}
	if file.Version > 0 {
		lines[1].Text = fmt.Sprintf("Day %d, %s", file.Summary.Tick.Day(), counted(file.Summary.People, "person", "people"))
		if town := file.Summary.Name; !strings.Contains(file.Title, town) {
			lines[1].Text = town + ". " + lines[1].Text
		}
		lines[2] = withRules(lines[2], file)
		if ui.Width(lines[2].Text) > width && c.Over(row) {
			c.Tip(lines[2])
		}
	}
	if problem != nil {
		lines[1] = ui.Line{Text: words.Capitalised(problem.Error()), Colour: ui.Bad}
		if ui.Width(lines[1].Text) > width && c.Over(row) {
			c.Tip(lines[1])
		}
	}
	for i, line := range lines {
		line = line.Fitted(width)
		c.Text(at.Add(image.Pt(0, i*(ui.LineHeight+1))), line)
	}

	if c.Button(button.Add(image.Pt(0, ui.ButtonHeight+4)), ui.Line{Text: "Delete"}, false) {
		b.asking = &question{fmt.Sprintf("Delete “%s”? This cannot be taken back.", file.Title), "Delete", DeleteSave, file.ID}
	}
	switch {
	case problem != nil:
	case c.Button(rules, ui.Line{Text: "New rules"}, false):
		return ChangeRules
	case c.Button(button, ui.Line{Text: "Open"}, false):
		return OpenSave
	}
	return NoAction
}

// withRules adds to a line which rules and mods a save has.
func withRules(line ui.Line, file *SaveFile) ui.Line {
	switch {
	case file.MissingMods != "":
		line.Text, line.Colour = line.Text+". Missing mods: "+file.MissingMods, ui.Gold
	case file.Mods != "":
		line.Text += ". " + words.Capitalised(file.Ruleset) + ", with " + file.Mods
	case file.Ruleset != "":
		line.Text += ". " + words.Capitalised(file.Ruleset)
	}
	return line
}

// File returns the listed save that has an ID.
func (b *Browser) File(id string) SaveFile {
	return b.files[slices.IndexFunc(b.files, func(file SaveFile) bool { return file.ID == id })]
}

func (b *Browser) thumbnail(c *ui.Context, frame image.Rectangle, file *SaveFile) {
	c.Fill(frame, ui.Well)
	plan := &file.Summary.Thumbnail
	if len(plan.Covers) == 0 {
		c.Centred(frame, faint("No picture"))
		return
	}
	if b.pictures[file.ID] == nil {
		b.pictures[file.ID] = ebiten.NewImageFromImage(backdrop.Thumbnail(plan))
	}
	centredPicture(c, frame, b.pictures[file.ID])
}

func (b *Browser) ask(c *ui.Context, escaped bool) (action BrowserAction, subject string) {
	q, column := b.asking, dialog(c, 360, 80)
	defer column.End()
	column.Line(ui.Line{Text: q.text})
	answer := column.Buttons("Keep it", q.yes)
	if answer != "" || escaped {
		b.asking = nil
	}
	if answer == q.yes {
		return q.action, q.subject
	}
	return NoAction, ""
}
