package mods

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// The folders of what a mod offers besides art and rules.
const (
	scenariosFolder  = "scenarios"
	blueprintsFolder = "blueprints"
	soundsFolder     = "sounds"
)

// folderLimits says what one of those folders holds.
type folderLimits struct {
	extensions []string
	most       int   // files
	largest    int64 // bytes of each
}

var contentFolders = map[string]folderLimits{
	scenariosFolder:  {[]string{".toml"}, 64, 64 << 20},
	blueprintsFolder: {[]string{".txt"}, 1000, 1 << 20},
	soundsFolder:     {[]string{".wav", ".ogg"}, 1000, 64 << 20},
}

func isContentFolder(lower string) bool {
	_, found := contentFolders[lower]
	return found
}

// Document is a scenario or a blueprint that a mod offers. Whether it suits a game is for its reader to say.
type Document struct {
	Mod     string // as in the mod's Report
	ModPath string // likewise
	Name    string // of its file, in lower case and without the extension
	Path    string // for messages; inside a zip, it is not one that can be opened
	Text    []byte // as UTF-8
}

// contents has the files of each content folder, by lower-case name less the extension.
type contents map[string]map[string]file

// content reads one of the content folders.
func (r *modReader) content(folder string) error {
	kind := strings.ToLower(path.Base(folder))
	limits := contentFolders[kind]
	if r.contents[kind] == nil {
		r.contents[kind] = map[string]file{}
	}
	files := r.contents[kind]
	entries, err := r.list(folder)
	for _, entry := range entries {
		name, lower := path.Join(folder, entry.Name()), strings.ToLower(entry.Name())
		stem := strings.TrimSuffix(lower, path.Ext(lower))
		switch f := files[stem]; {
		case entry.IsDir():
			r.noteIgnored(name, "folders inside "+kind+" are not read")
		case !slices.Contains(limits.extensions, path.Ext(lower)):
			r.noteIgnored(name, kind+" end in "+strings.Join(limits.extensions, " or "))
		case f.path != "" && !strings.EqualFold(path.Ext(f.path), path.Ext(lower)):
			r.noteIgnored(name, "there is another of the same name beside it")
		case len(files) == limits.most:
			return fmt.Errorf("it holds more than the limit of %d files", limits.most)
		default:
			r.load(&f, name, limits.largest)
			files[stem] = f
		}
	}
	return err
}

// documents returns the files of a folder that are text, and records a finding for each of the others.
func (l *layer) documents(folder string) (found []Document) {
	files := l.mod.contents[folder]
	for _, name := range slices.Sorted(maps.Keys(files)) {
		f := files[name]
		if f.err == nil {
			f.data, f.err = tomlfile.Clean(f.path, f.data)
		}
		if l.addFinding(f.err); f.err == nil {
			found = append(found, Document{Mod: l.Name, ModPath: l.Path, Name: name, Path: f.path, Text: f.data})
		}
	}
	return found
}

// whyIgnored says why the game does not read something at the top of a mod.
func whyIgnored(name string) string {
	lower := strings.ToLower(name)
	known := []string{manifestFile, rulesFile, spritesFolder, scenariosFolder, blueprintsFolder, soundsFolder}
	if near, found := tomlfile.Nearest(lower, known); found {
		return fmt.Sprintf("did you mean %s?", near)
	}
	switch path.Ext(lower) {
	case ".png", ".aseprite", ".ase":
		return "pictures count only in the sprites folder"
	case ".wav", ".ogg":
		return "recordings count only in the sounds folder"
	default:
		return "a mod has mod.toml, rules.toml, sprites, scenarios, blueprints and sounds"
	}
}
