package mods

import (
	"image"
	"image/color"
	"regexp"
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

// dropOverriddenDesigns removes the built-in designs and seasons of each thing that a mod has redrawn, so
// that the mod's art shows. An unchanged copy of a built-in sheet, as Init writes, counts as built in.
func dropOverriddenDesigns(sheets, builtin sheetSet) {
	redrawn := map[string]bool{}
	for name, sheet := range sheets {
		if thing, givesWay := thingOf(name); !givesWay && !samePictures(sheet, builtin[name]) {
			redrawn[thing] = true
		}
	}
	for name, sheet := range sheets {
		if thing, givesWay := thingOf(name); givesWay && redrawn[thing] && samePictures(sheet, builtin[name]) {
			delete(sheets, name)
		}
	}
}

func samePictures(a, b assets.Sheet) bool {
	if len(a.Frames) != len(b.Frames) || a.Pivot != b.Pivot {
		return false
	}
	if a.Image == b.Image {
		return true
	}
	for i, frame := range a.Frames {
		if frame.Size() != b.Frames[i].Size() || !samePixels(a.Image, frame, b.Image, b.Frames[i].Min) {
			return false
		}
	}
	return true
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
