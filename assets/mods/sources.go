package mods

import (
	"fmt"
	"slices"

	"hearthgrid/assets"
)

// loaded is what became of one picture file.
type loaded struct {
	sheets   sheetSet
	mistakes []error
	notes    []string
	unknown  bool // It is named after no sprite, and neither is any of its slices.
}

func (l *layer) report(file loaded) sheetSet {
	l.addFinding(file.mistakes...)
	l.Notes = append(l.Notes, file.notes...)
	return file.sheets
}

func (l *layer) loadFile(stem string, decode func(*pixelBudget) (*decodedSource, error)) loaded {
	_, _, unknown := l.known.find(stem)
	result := loaded{sheets: sheetSet{}, unknown: unknown != nil}
	d, err := decode(&l.pixels)
	if err != nil {
		result.mistakes = []error{err}
		return result
	}
	for _, slice := range d.slices {
		_, _, unknown = l.known.find(slice.Name)
		result.unknown = result.unknown && unknown != nil
	}
	var sprites []spriteSource
	sprites, result.mistakes = d.sprites(stem, &l.known)
	for _, c := range sprites {
		sheet, err := l.draw(c, func(words string) { result.notes = append(result.notes, c.where+": "+words) })
		if err != nil {
			result.mistakes = append(result.mistakes, fmt.Errorf("%s: %w", c.where, err))
			continue
		}
		sheet.Source = d.picturePath
		result.sheets[c.sprite] = sheet
	}
	return result
}

func (l *layer) draw(c spriteSource, note func(string)) (sheet assets.Sheet, err error) {
	c.noteShrinking(note)
	r, err := c.assignFrames(l.under[c.sprite], &l.pixels, note)
	if err == nil {
		sheet, err = r.sheet(c, &l.pixels)
	}
	if err == nil {
		err = c.stand(&sheet)
	}
	if err == nil && c.overlay == flues {
		err = checkFlues(sheet)
	}
	return sheet, err
}

// mostFlues is the limit for each frame. The window draws a plume of smoke from each flue of every
// such building.
const mostFlues = 32

// checkFlues rejects a smoke layer with too many opaque pixels, which usually means that it was
// saved without transparency.
func checkFlues(sheet assets.Sheet) error {
	frames := slices.Clone(sheet.Frames)
	for _, a := range sheet.Animations {
		for _, step := range a.Steps {
			frames = append(frames, step.Frame)
		}
	}
	for i, frame := range frames {
		flues, c := 0, celOf(sheet.Image, frame)
		for y := range frame.Dy() {
			for x := range frame.Dx() {
				if c.isDrawnAt(x, y) {
					flues++
				}
			}
		}
		if flues <= mostFlues {
			continue
		}
		which := "a frame of one of its tags"
		if i < len(sheet.Frames) {
			which = fmt.Sprint("frame ", i)
		}
		return fmt.Errorf("%s would smoke from %d pixels, over the limit of %d; make all but the chimneys transparent", which, flues, mostFlues)
	}
	return nil
}
