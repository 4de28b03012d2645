package panels

import (
	"cmp"
	"fmt"
	"image"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Choice is a button of a menu. The empty one means that none was clicked.
type Choice string

// The choices.
const (
	Continue    Choice = "Continue"
	NewColony   Choice = "New colony"
	Scenarios   Choice = "Scenarios"
	Metropolis  Choice = "Metropolis"
	Saves       Choice = "Saves"
	Mods        Choice = "Mods"
	Settings    Choice = "Settings"
	Controls    Choice = "Controls"
	Back        Choice = "Back"
	Begin       Choice = "Start"
	TakeOver    Choice = "Take over here"
	Rewind      Choice = "Rewind"
	Resume      Choice = "Resume"
	QuickSave   Choice = "Quick-save"
	QuickLoad   Choice = "Quick-load"
	LoadAnyway  Choice = "Load it"
	LookAround  Choice = "Look around"
	MainMenu    Choice = "Main menu"
	Quit        Choice = "Quit"
	SaveAndQuit Choice = "Save and quit"
	GoOnUnsaved Choice = "Go on without saving"
)

// dialog dims the screen and starts a panel in its middle. height is an estimate, used only to
// centre it.
func dialog(c *ui.Context, width, height int) *ui.Column {
	c.DimScreen()
	return c.Column(image.Pt((c.Size.X-width)/2, max((c.Size.Y-height)/2, margin)), width)
}

// backOnEscape returns what was chosen, or else Back if Esc was pressed.
func backOnEscape(chosen Choice) Choice {
	if chosen == "" && keys.Escaped() {
		return Back
	}
	return chosen
}

func choiceButtons(column *ui.Column, choices ...Choice) Choice {
	return Lacks{}.choiceButtons(column, choices...)
}

// choiceButtons adds a row of buttons, with those that the game cannot do greyed out.
func (l Lacks) choiceButtons(column *ui.Column, choices ...Choice) Choice {
	if choices = offeredChoices(choices); len(choices) == 0 {
		return ""
	}
	disabled := map[Choice]string{QuickSave: l.Saving, QuickLoad: l.Saving, Rewind: l.Rewinding}
	options := make([]ui.Option, len(choices))
	for i, choice := range choices {
		options[i] = ui.Option{Label: string(choice), Disabled: disabled[choice]}
	}
	return Choice(column.Options(options...))
}

// Title is the main menu. It keeps to the left, and leaves the town behind it in view.
func Title(c *ui.Context, art *sprites.Library, canContinue bool) (chosen Choice) {
	rows := [][]Choice{{Continue}, {NewColony}, {Scenarios, Metropolis}, {Saves}, {Mods}, {Settings}, {Quit}}
	if !canContinue {
		rows = rows[1:]
	}
	column := c.Column(image.Pt(min(c.Size.X/16, 96), (c.Size.Y-410)/2), 336)
	defer column.End()
	column.Row(8)
	column.Heading("Hearthgrid", 4)
	village := column.Row(104)
	for i, name := range [...]string{"woodcutter", "mill", "bakery"} {
		c.Picture(ui.Box(village.Min.X+8+104*i, village.Min.Y, 96, 96), art.Icon(name))
	}
	c.Centred(column.Row(24), faint("Four settlers, a farm, and the rest is up to you."))
	for _, row := range rows {
		chosen = cmp.Or(chosen, choiceButtons(column, row...))
		if end := column.Row(0); row[len(row)-1] == Metropolis && c.Over(ui.Box(end.Min.X+end.Dx()/2, end.Min.Y-ui.ButtonHeight, end.Dx()/2, ui.ButtonHeight)) {
			c.Tip(ui.Line{Text: "A working town of a hundred thousand."})
		}
	}
	column.Row(2)
	return chosen
}

// Pause is the menu in a game.
func Pause(c *ui.Context, catalog *protocol.Catalog, lacks Lacks) Choice {
	column := dialog(c, 320, 190)
	defer column.End()
	heading, quit := "Paused", SaveAndQuit
	if lacks.Waiting != "" {
		heading = "Menu"
	}
	if lacks.Saving != "" {
		quit = Quit
	}
	column.Heading(heading, 2)
	c.Centred(column.Row(ui.LineHeight), faint(cmp.Or(lacks.Waiting, fmt.Sprint("The seed of this map is ", catalog.Seed))))
	return cmp.Or(choiceButtons(column, Resume), lacks.choiceButtons(column, Saves, QuickSave, QuickLoad), choiceButtons(column, Settings, Controls, Mods), choiceButtons(column, MainMenu, quit))
}

// Unsaved asks what to do when a save fails before the player leaves a colony or takes over in its
// past.
func Unsaved(c *ui.Context, err error) Choice {
	column := dialog(c, 420, 140)
	defer column.End()
	column.Heading("Not saved", 2)
	column.Line(ui.Line{Text: words.Capitalised(err.Error()), Colour: ui.Bad})
	return choiceButtons(column, Resume, GoOnUnsaved)
}

// Fault tells of a crash of the simulation.
func Fault(c *ui.Context, words string, lacks Lacks) Choice {
	column := dialog(c, 520, 190)
	defer column.End()
	column.Heading("Something went wrong", 2)
	column.Line(ui.Line{Text: words, Colour: ui.Bad})
	column.Rule()
	column.Line(ui.Line{Text: "The game is paused just before it. " + cmp.Or(lacks.Rewinding, "If it happens again, go back on the timeline and take over there.")})
	return choiceButtons(column, Resume)
}

// OtherColony asks before a quick save that may not be of the game in play is
// loaded. The name and the seed are of that game, and kept says whether it is saved first.
func OtherColony(c *ui.Context, quick *protocol.Summary, name string, seed int64, kept bool) Choice {
	column := dialog(c, 420, 130)
	defer column.End()
	column.Heading("Load the quick save?", 2)
	whose := "It is of another colony"
	if quick.Seed == seed {
		whose = "It was made before this game was opened"
	}
	column.Line(ui.Line{Text: fmt.Sprintf("%s: %s on day %d, with %s.", whose, cmp.Or(quick.Name, fmt.Sprint("colony ", quick.Seed)), quick.Tick.Day(), counted(quick.People, "person", "people"))})
	if kept {
		column.Line(faint(cmp.Or(name, fmt.Sprint("Colony ", seed)) + ", which you leave, is kept under Saves in the menu."))
	}
	return backOnEscape(choiceButtons(column, Back, LoadAnyway))
}
