package panels

import (
	"fmt"
	"slices"

	"hearthgrid/render/internal/settings"
	"hearthgrid/render/internal/ui"
)

// pick adds a row of buttons for a setting. None is lit if the settings file has some other value.
func pick[T comparable](column *ui.Column, label string, value *T, name func(T) string, values ...T) {
	var names []string
	for _, v := range values {
		names = append(names, name(v))
	}
	if i := column.Choices(label, slices.Index(values, *value), names...); i >= 0 {
		*value = values[i]
	}
}

// zeroIs names a number with its unit, and zero with a word.
func zeroIs[T ~int](word, unit string) func(T) string {
	return func(n T) string {
		if n == 0 {
			return word
		}
		return fmt.Sprint(n, unit)
	}
}

func onOrOff(on bool) string { return map[bool]string{false: "Off", true: "On"}[on] }

// Preferences is the dialog of the settings, which it changes at once. It returns
// Controls, Back or nothing.
func Preferences(c *ui.Context, s *settings.Settings) Choice {
	column := dialog(c, 480, 312)
	defer column.End()
	column.Heading("Settings", 2)
	pick(column, "Interface scale", &s.Scale, zeroIs[settings.Percent]("Auto", "%"), 0, 100, 125, 150, 200, 300)
	note := ""
	if reached := settings.Percent(c.Scale*100 + 0.5); reached < s.Scale {
		note = fmt.Sprintf("This window has room for only %d%%.", reached)
	}
	column.Pair(ui.Line{}, faint(note))
	pick(column, "Volume", &s.Volume, zeroIs[settings.Percent]("Off", "%"), 0, 10, 25, 50, 75, 100)
	if !inBrowser {
		pick(column, "Autosave every", &s.Autosave, zeroIs[settings.Minutes]("Never", " min"), 0, 1, 2, 5, 10, 30)
		pick(column, "Full screen", &s.FullScreen, onOrOff, false, true)
	}
	pick(column, "Edge scrolling", &s.EdgeScroll, onOrOff, false, true)
	pick(column, "Guide and goals", &s.Guide, onOrOff, false, true)
	pick(column, "Forecast", &s.Forecast, onOrOff, false, true)
	pick(column, "Minimap", &s.Minimap, onOrOff, false, true)
	column.Rule()
	return backOnEscape(choiceButtons(column, Back, Controls))
}
