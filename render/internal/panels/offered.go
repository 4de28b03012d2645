package panels

import (
	"runtime"
	"slices"

	"hearthgrid/render/internal/keys"
)

// inBrowser is whether the window is a web page, which has one game on a server and nothing to go to
// from it. It is a variable only for the tests.
var inBrowser = runtime.GOOS == "js"

// offeredChoices leaves out of some choices those that make no sense here.
func offeredChoices(choices []Choice) []Choice {
	return slices.DeleteFunc(slices.Clone(choices), func(choice Choice) bool {
		return inBrowser && slices.Contains([]Choice{NewColony, Saves, QuickSave, QuickLoad, Rewind, Mods, MainMenu, Quit}, choice)
	})
}

// offeredActions lists the actions that make sense here. A browser has its own key for full screen.
func offeredActions() (actions []keys.Action) {
	for action := range keys.ActionCount {
		if !inBrowser || !slices.Contains([]keys.Action{keys.QuickSave, keys.QuickLoad, keys.Back, keys.Forward, keys.FullScreen}, action) {
			actions = append(actions, action)
		}
	}
	return actions
}
