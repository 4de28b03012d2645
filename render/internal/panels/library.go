package panels

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/blueprint"
	"hearthgrid/internal/words"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/library"
	"hearthgrid/render/internal/ui"
)

// LibraryAction is what the player asks the Library to do.
type LibraryAction uint8

// These are the actions. The zero one is none.
const (
	CloseLibrary LibraryAction = iota + 1
	PasteText
	CopyText
	NameBlueprint // keeps it under Name, whether or not it is in the library yet
	DeleteBlueprint
)

// LibraryRequest is an action, with the blueprint that it concerns.
type LibraryRequest struct {
	Action LibraryAction
	Entry  library.Entry
	Name   string
}

// origin says where a blueprint in the list comes from.
type origin uint8

const (
	draftOrigin origin = iota
	playerOrigin
	modOrigin
	shippedOrigin
)

type libraryRow struct {
	library.Entry
	origin origin
}

const (
	libraryWidth     = 760
	libraryListWidth = 230
	libraryRows      = 16
)

// Library is the dialog that lists the blueprints, and takes one in hand.
type Library struct {
	hud    *HUD
	folder library.Folder

	rows     []libraryRow // nil while there are none
	selected int
	scroll   ui.Scroll
	design   *blueprint.Blueprint // of the selected row; nil if it has a problem
	problem  error
	picture  *ebiten.Image // of the design, made when it is first shown
	message  ui.Line       // how the last action went

	keepDraft bool      // Once the rows are listed, the draft's name is to be asked for.
	naming    *ui.Field // nil unless a name is being typed
	deleting  bool
}

// NewLibrary returns a dialog that waits for its list.
func NewLibrary(hud *HUD, folder library.Folder) *Library { return &Library{hud: hud, folder: folder} }

// List replaces the blueprints, and selects the one in a file if that is not "". The draft may be zero.
func (l *Library) List(draft library.Entry, kept []library.Entry, file string) {
	wanted := l.hud.held.entry
	if l.rows != nil {
		wanted = l.rows[l.selected].Entry
	}
	l.rows = nil
	if draft.Text != "" {
		l.rows = append(l.rows, libraryRow{draft, draftOrigin})
	}
	for _, entry := range kept {
		if entry.Mod != "" {
			l.rows = append(l.rows, libraryRow{entry, modOrigin})
			continue
		}
		l.rows = append(l.rows, libraryRow{entry, playerOrigin})
		if entry.File == file {
			wanted = entry
		}
	}
	for _, entry := range library.Shipped(l.hud.catalog.Kinds) {
		l.rows = append(l.rows, libraryRow{entry, shippedOrigin})
	}
	if l.rows == nil { // A mod may have made every shipped one unusable.
		return
	}
	if l.keepDraft {
		wanted = draft
	}
	if i := slices.IndexFunc(l.rows, func(row libraryRow) bool {
		return row.File == wanted.File && row.Mod == wanted.Mod && row.Name == wanted.Name
	}); i >= 0 {
		l.selected = i
	}
	l.selectRow(min(l.selected, len(l.rows)-1))
	l.scroll.First = min(max(l.scroll.First, l.selected+1-libraryRows), l.selected)
	if l.keepDraft {
		l.keepDraft = false
		l.askForName()
	}
}

// AskToKeepDraft asks for the draft's name, as soon as the blueprints are listed.
func (l *Library) AskToKeepDraft() { l.keepDraft = true }

// Named ends the typing of a name, once it has been accepted.
func (l *Library) Named() { l.naming = nil }

// Tell says that an action has succeeded.
func (l *Library) Tell(text string) { l.message = ui.Line{Text: text, Colour: ui.Good} }

// Fail says why an action has failed.
func (l *Library) Fail(err error) {
	l.message = ui.Line{Text: words.Capitalised(err.Error()), Colour: ui.Bad}
}

func (l *Library) selectRow(i int) {
	design, err := blueprint.Parse(l.rows[i].Text, l.hud.catalog.Kinds)
	l.selected, l.design, l.problem, l.picture, l.message = i, design, cmp.Or(l.rows[i].Problem, err), nil, ui.Line{}
}

func (l *Library) askForName() {
	row := l.rows[l.selected]
	var others []library.Entry
	for i, other := range l.rows {
		if i != l.selected && other.origin == playerOrigin {
			others = append(others, other.Entry)
		}
	}
	l.naming, l.message = &ui.Field{Hint: "Type a name", Limit: blueprint.MaxName}, ui.Line{}
	l.naming.Suggest(library.FreeName(others, cmp.Or(row.Name, "My layout")))
}

// Update lays the dialog out, and returns what the player asks for once any question has been answered.
func (l *Library) Update() LibraryRequest {
	naming, deleting, bound := l.naming != nil, l.deleting, &l.hud.settings.Keys
	request := l.layOut(naming || deleting)
	switch {
	case naming:
		return l.nameDialog()
	case deleting:
		return l.deleteDialog()
	case keys.Escaped() || bound.Pressed(keys.Blueprints):
		return LibraryRequest{Action: CloseLibrary}
	case bound.Pressed(keys.Paste):
		return LibraryRequest{Action: PasteText}
	default:
		return request
	}
}

func (l *Library) layOut(covered bool) (request LibraryRequest) {
	const copyArea, paste = "Copy an area of the map", "Paste from the clipboard"
	c := l.hud.ui
	column := dialog(c, libraryWidth, libraryRows*ui.ButtonHeight+130)
	defer column.End()
	c.Disabled = covered
	column.Heading(string(Blueprints), 2)
	body := column.Row(libraryRows * ui.ButtonHeight)
	if l.rows != nil {
		l.list(ui.Box(body.Min.X, body.Min.Y, libraryListWidth, body.Dy()))
		body.Min.X += libraryListWidth + margin
		l.details(image.Rect(body.Min.X, body.Min.Y, body.Max.X, body.Max.Y-ui.ButtonHeight))
		request = l.rowButtons(image.Rect(body.Min.X, body.Max.Y-ui.ButtonHeight, body.Max.X, body.Max.Y))
	}
	column.Rule()
	if l.message.Text == "" || covered {
		column.Line(faint("To add a blueprint that someone has sent you, paste its text or drop its file on the window."))
	} else {
		column.Line(l.message)
	}
	switch column.Options(ui.Option{Label: copyArea, Disabled: l.hud.whyNoTool()}, ui.Option{Label: paste}, ui.Option{Label: string(Back)}) {
	case copyArea:
		l.hud.Tool, request.Action = Tool{Do: Copying}, CloseLibrary
	case paste:
		request.Action = PasteText
	case string(Back):
		request.Action = CloseLibrary
	}
	return request
}

func (l *Library) list(area image.Rectangle) {
	c := l.hud.ui
	c.Fill(area, ui.Well)
	c.Scroll(area, &l.scroll, libraryRows, len(l.rows))
	for i := l.scroll.First; i < min(l.scroll.First+libraryRows, len(l.rows)); i++ {
		row := ui.Box(area.Min.X, area.Min.Y+(i-l.scroll.First)*ui.ButtonHeight, area.Dx()-ui.ScrollWidth, ui.ButtonHeight)
		if c.Hotspot(row, i == l.selected) {
			l.selectRow(i)
		}
		note := faint([...]string{draftOrigin: "not kept", modOrigin: "mod", shippedOrigin: "built in"}[l.rows[i].origin])
		name := ui.Line{Text: ui.Fit(cmp.Or(l.rows[i].Name, draftName), row.Dx()-ui.Width(note.Text)-16)}
		if i == l.selected {
			name.Colour = ui.Gold
		}
		c.Text(row.Min.Add(image.Pt(6, 3)), name)
		c.Text(image.Pt(row.Max.X-ui.Width(note.Text)-4, row.Min.Y+3), note)
	}
}

// rowButtons lays out what can be done with the selected blueprint.
func (l *Library) rowButtons(area image.Rectangle) LibraryRequest {
	const stamp, share, remove = "Stamp", "Copy its text", "Delete"
	row := l.rows[l.selected]
	options := []ui.Option{{Label: stamp, Disabled: l.hud.whyNoTool()}, {Label: share}, {Label: "Rename"}, {Label: remove}}
	naming := &options[2]
	switch row.origin {
	case draftOrigin:
		naming.Label, options[3].Disabled = "Keep", "It is not kept, and the next copy takes its place."
	case shippedOrigin:
		naming.Label, options[3].Disabled = "Keep a copy", "It comes with the game."
	case modOrigin:
		naming.Label, options[3].Disabled = "Keep a copy", "It comes with a mod."
	case playerOrigin:
	}
	if l.problem != nil {
		options[0].Disabled = "It cannot be used in this game."
	}
	if row.Problem != nil {
		options[1].Disabled, naming.Disabled = "Its file cannot be read.", "Its file cannot be read."
	}
	chosen := l.hud.ui.OptionsIn(area, options...)
	if keys.Entered() && !l.hud.ui.Disabled && options[0].Disabled == "" {
		chosen = stamp
	}
	switch chosen {
	case stamp:
		if err := l.hud.Hold(row.Entry, row.origin == draftOrigin); err != nil {
			l.Fail(err)
			break
		}
		return LibraryRequest{Action: CloseLibrary}
	case share:
		return LibraryRequest{Action: CopyText, Entry: row.Entry}
	case naming.Label:
		l.askForName()
	case remove:
		l.deleting = true
	}
	return LibraryRequest{}
}

// whyNoTool returns why no tool can be taken in hand just now, or "".
func (h *HUD) whyNoTool() string {
	if h.s.Timeline.Past {
		return "The past takes no orders."
	}
	return h.game.Lacks().Playing
}

func (l *Library) nameDialog() LibraryRequest {
	const keep = "Keep"
	column := dialog(l.hud.ui, 400, 110)
	defer column.End()
	column.Line(ui.Line{Text: "Keep it for all your games, under the name:"})
	column.Row(4)
	entered := column.Field(column.Row(ui.ButtonHeight), l.naming)
	if l.message.Text != "" {
		column.Line(l.message)
	}
	switch answer := column.Buttons("Cancel", keep); {
	case entered || answer == keep:
		return LibraryRequest{Action: NameBlueprint, Entry: l.rows[l.selected].Entry, Name: l.naming.Text}
	case answer != "" || keys.Escaped():
		l.naming, l.message = nil, ui.Line{}
	}
	return LibraryRequest{}
}

func (l *Library) deleteDialog() LibraryRequest {
	const yes = "Delete"
	entry := l.rows[l.selected].Entry
	column := dialog(l.hud.ui, 360, 80)
	defer column.End()
	column.Line(ui.Line{Text: fmt.Sprintf("Delete “%s”? This cannot be taken back.", entry.Name)})
	answer := column.Buttons("Keep it", yes)
	l.deleting = answer == "" && !keys.Escaped()
	if answer == yes {
		return LibraryRequest{Action: DeleteBlueprint, Entry: entry}
	}
	return LibraryRequest{}
}
