package mods

import (
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/assets"
)

// isDesign reports whether a sprite is further art for the thing that is named before its hyphen.
// No good or building can have a hyphen in its name.
func isDesign(sprite string) bool { return strings.Contains(sprite, "-") }

// lookOrLayer matches what follows a thing's name in the names of its other looks and its layers.
var lookOrLayer = regexp.MustCompile(`(_\d+)?(_lit|_smoke)?$`)

// thingOf returns the name of the sprite that another is a design, a season, a look or a layer of.
func thingOf(sprite string) (thing string, givesWay bool) {
	if sprite == "tree_bare" {
		return "tree", true
	}
	thing, _, givesWay = strings.Cut(sprite, "-")
	if personPattern.MatchString(thing) { // Each look of a person is redrawn by itself.
		return thing, givesWay
	}
	return lookOrLayer.ReplaceAllString(thing, ""), givesWay
}

// clearSourcesOfCopies has each unchanged copy of a built-in sheet, as Init writes, count as built in.
func clearSourcesOfCopies(sheets, builtin sheetSet) {
	for name, sheet := range sheets {
		if sheet.Source != "" && samePictures(sheet, builtin[name]) {
			sheet.Source = ""
			sheets[name] = sheet
		}
	}
}

// dropOverriddenDesigns removes the built-in designs and seasons of each thing that a mod has redrawn, so
// that the mod's art shows.
func dropOverriddenDesigns(sheets, builtin sheetSet) {
	clearSourcesOfCopies(sheets, builtin)
	redrawn := map[string]bool{}
	for name, sheet := range sheets {
		if thing, givesWay := thingOf(name); !givesWay && sheet.Source != "" {
			redrawn[thing] = true
		}
	}
	for name, sheet := range sheets {
		if thing, givesWay := thingOf(name); givesWay && redrawn[thing] && sheet.Source == "" {
			delete(sheets, name)
		}
	}
}

// samePictures reports whether a mod's sheet has just the pictures of a built-in one.
func samePictures(own, builtin assets.Sheet) bool {
	if len(own.Frames) != len(builtin.Frames) || own.Pivot != builtin.Pivot || own.Detail != nil {
		return false
	}
	for _, a := range own.Animations {
		if slices.ContainsFunc(a.Steps, func(step assets.Step) bool { return !slices.Contains(own.Frames, step.Frame) }) {
			return false
		}
	}
	return slices.EqualFunc(own.Frames, builtin.Frames, func(a, b image.Rectangle) bool {
		return a.Size() == b.Size() && samePixels(own.Image, a, builtin.Image, b.Min)
	})
}

// samePixels compares at eight bits a channel, which is all that a mod's sheet keeps.
func samePixels(a image.Image, area image.Rectangle, b image.Image, from image.Point) bool {
	for y := range area.Dy() {
		for x := range area.Dx() {
			if color.RGBAModel.Convert(a.At(area.Min.X+x, area.Min.Y+y)) != color.RGBAModel.Convert(b.At(from.X+x, from.Y+y)) {
				return false
			}
		}
	}
	return true
}
