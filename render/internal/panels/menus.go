package panels

import (
	"cmp"
	"image"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
)

// Choice is a button of a menu. The empty one means that none was clicked.
type Choice string

// The choices.
const (
	Continue    Choice = "Continue"
	NewColony   Choice = "New colony"
	Metropolis  Choice = "Metropolis"
	Saves       Choice = "Saves"
	Mods        Choice = "Mods"
	TakeOver    Choice = "Take over here"
	Rewind      Choice = "Rewind"
	Resume      Choice = "Resume"
	QuickSave   Choice = "Quick-save"
	QuickLoad   Choice = "Quick-load"
	LookAround  Choice = "Look around"
	Demolish    Choice = "Demolish"
	Spare       Choice = "Keep them"
	MainMenu    Choice = "Main menu"
	Quit        Choice = "Quit"
	SaveAndQuit Choice = "Save and quit"
	QuitUnsaved Choice = "Quit without saving"
)

// dialog starts a panel in the middle of a veiled screen. height is about what
// it will come to.
func dialog(c *ui.Context, width, height int) *ui.Column {
	c.Veil()
	return c.Column(image.Pt((c.Size.X-width)/2, max((c.Size.Y-height)/2, margin)), width)
}

func offer(column *ui.Column, choices ...Choice) Choice {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = string(choice)
	}
	return Choice(column.Buttons(labels...))
}

// Title is the main menu.
func Title(c *ui.Context, art *sprites.Library, canContinue bool) (chosen Choice) {
	column := dialog(c, 336, 320)
	defer column.End()
	column.Row(8)
	column.Heading("Hearthgrid", 4)
	village := column.Row(104)
	c.Picture(ui.Box(village.Min.X+8, village.Min.Y, 96, 96), art.Icon("woodcutter"))
	c.Picture(ui.Box(village.Min.X+112, village.Min.Y, 96, 96), art.Icon("mill"))
	c.Picture(ui.Box(village.Min.X+216, village.Min.Y, 96, 96), art.Icon("bakery"))
	c.Centred(column.Row(24), faint("Four settlers, a farm, and the rest is up to you."))
	for _, choice := range []Choice{Continue, NewColony, Metropolis, Saves, Mods, Quit} {
		if choice != Continue || canContinue {
			chosen = cmp.Or(chosen, offer(column, choice))
		}
	}
	column.Row(2)
	return chosen
}

var controls = [...][2]string{
	{"WASD, arrows, middle-drag", "Pan"},
	{"Wheel", "Zoom, out to the whole map"},
	{"H", "Back to the storage"},
	{"Click", "Inspect, or place"},
	{"R", "Turn the door"},
	{"Enter", "Auto-place"},
	{"X", "Demolish"},
	{"Tab, O", "Next page of buildings, next overlay"},
	{"Ctrl+Z", "Take back the last order"},
	{"Esc, right-click", "Cancel"},
	{"Space", "Pause"},
	{"1, 2, 3, 4", "Speed"},
	{"Comma, full stop", "Ten seconds back, ten forward"},
	{"F5, F9", "Quick-save, quick-load"},
	{"F1", "This menu"},
}

// Pause is the menu in a game, with the controls.
func Pause(c *ui.Context) Choice {
	column := dialog(c, 400, 402)
	defer column.End()
	column.Heading("Paused", 2)
	for _, control := range controls {
		column.Pair(ui.Line{Text: control[0]}, faint(control[1]))
	}
	column.Rule()
	return cmp.Or(offer(column, Resume), offer(column, QuickSave, QuickLoad, Saves), offer(column, MainMenu, SaveAndQuit))
}

// Unsaved asks what to do when a colony could not be saved on leaving it.
func Unsaved(c *ui.Context, err error) Choice {
	column := dialog(c, 420, 140)
	defer column.End()
	column.Heading("Not saved", 2)
	column.Line(ui.Line{Text: capitalised(err.Error()), Colour: ui.Bad})
	return offer(column, Resume, QuitUnsaved)
}

// Fault tells of a crash of the simulation.
func Fault(c *ui.Context, words string) Choice {
	column := dialog(c, 520, 190)
	defer column.End()
	column.Heading("Something went wrong", 2)
	column.Line(ui.Line{Text: words, Colour: ui.Bad})
	column.Rule()
	column.Line(ui.Line{Text: "The game is paused just before it. If it happens again, go back on the timeline and take over there."})
	return offer(column, Resume)
}

// Confirm asks before several buildings are demolished at once.
func Confirm(c *ui.Context, buildings int32) Choice {
	column := dialog(c, 320, 80)
	defer column.End()
	column.Line(ui.Line{Text: "Demolish " + counted(buildings, "building", "buildings") + "? This cannot be taken back."})
	return offer(column, Spare, Demolish)
}
