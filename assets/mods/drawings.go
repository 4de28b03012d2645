package mods

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"hearthgrid/assets/internal/aseprite"
)

// loadSource returns the sheets of the files of one name. An Aseprite file comes before a PNG, which is
// taken to be exported from it. So that a mod can keep its working files beside its sheets, an Aseprite
// file that cannot be used is only noted if it names no sprite, or if the PNG has new art.
func (l *layer) loadSource(stem string) sheetSet {
	s := l.mod.sources[stem]
	if s.aseprite.path == "" {
		return l.report(l.loadFile(stem, s.decodePNG))
	}
	raw := l.loadFile(stem, s.aseprite.decodeAseprite)
	if len(raw.sheets) > 0 {
		for _, unused := range [...]file{s.png, s.json} {
			if unused.path != "" {
				raw.notes = append(raw.notes, fmt.Sprintf("%s: not used: %s takes its place", unused.path, filepath.Base(s.aseprite.path)))
			}
		}
		return l.report(raw)
	}
	var exported loaded
	if s.png.path != "" {
		exported = l.loadFile(stem, s.decodePNG)
	}
	if !raw.unknown && !l.hasNewArt(exported.sheets) {
		return l.report(raw)
	}
	for _, mistake := range raw.mistakes {
		l.Notes = append(l.Notes, fmt.Sprintf("%v (so the file is not used)", mistake))
	}
	return l.report(exported)
}

// hasNewArt reports whether any of some sheets differs from the one that it replaces.
func (l *layer) hasNewArt(sheets sheetSet) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(sheets)), func(name string) bool { return !samePictures(sheets[name], l.under[name]) })
}

// decodeAseprite reads one of Aseprite's own files.
func (f file) decodeAseprite(pixels *pixelBudget) (*decodedSource, error) {
	if f.err != nil {
		return nil, f.err
	}
	drawing, err := aseprite.Decode(f.data, pixels.admit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path, err)
	}
	d := &decodedSource{picturePath: f.path, framesPath: f.path, tags: drawing.Tags, slices: drawing.Slices, enlarged: 1}
	for _, frame := range drawing.Frames {
		c := celOf(frame.Picture, frame.Picture.Bounds())
		c.duration = frame.Lasts
		d.cels = append(d.cels, c)
	}
	return d, nil
}
