package mods

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/assets/internal/aseprite"
)

const rulesPreface = `# These are the game's own rules, with every value commented out. To change one,
# remove the # in front of it. A new [[good]] or [[building]] goes at the end.
# Changes apply to new games: a save keeps the rules that it began with.

`

// InitOptions says where a new mod goes, and what game it is for.
type InitOptions struct {
	Folder string
	Rules  []byte // the game's own rules.toml
	Judge  Judge
}

// Init writes a mod that changes nothing yet: the built-in sheets with their JSON,
// a mod.toml, and rules with each value commented out. If any of those files is
// there already, it writes none. It returns the number of sheets.
func Init(options InitOptions) (sheets int, err error) {
	folder := options.Folder
	s, err := newStacker(options.Judge)
	if err != nil {
		return 0, err
	}
	files, err := s.template(nameOf(folder), options.Rules)
	if err != nil {
		return 0, err
	}
	if err := checkNoneExist(folder, files); err != nil {
		return 0, err
	}
	if err := os.MkdirAll(filepath.Join(folder, spritesFolder), 0o755); err != nil {
		return 0, err
	}
	for name, data := range files {
		file, err := os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return 0, err
		}
		_, err = file.Write(data)
		if err := errors.Join(err, file.Close()); err != nil {
			return 0, err
		}
	}
	return len(s.builtin), nil
}

// checkNoneExist compares names in lower case, as the loader does.
func checkNoneExist(folder string, files map[string][]byte) error {
	for _, inside := range []string{"", spritesFolder} {
		entries, err := os.ReadDir(filepath.Join(folder, inside))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot write a mod in %s: %w", folder, cause(err))
		}
		for _, entry := range entries {
			if name := filepath.Join(inside, entry.Name()); files[strings.ToLower(name)] != nil {
				return fmt.Errorf("%s is there already, so nothing was written; name a new folder", filepath.Join(folder, name))
			}
		}
	}
	return nil
}

func (s *stacker) template(name string, rules []byte) (map[string][]byte, error) {
	about, err := toml.Marshal(manifest{Name: name, Version: "0.1.0", GameVersion: ">=" + gameVersion, Depends: []string{}})
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{manifestFile: about, rulesFile: commentOut(rules)}
	known := layoutsOf(s.builtin, s.baseCast)
	for _, sprite := range slices.Sorted(maps.Keys(s.builtin)) {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, s.builtin[sprite].Image); err != nil {
			return nil, err
		}
		stem := filepath.Join(spritesFolder, sprite)
		files[stem+".png"], files[stem+".json"] = encoded.Bytes(), known.named[sprite].export(sprite, s.builtin[sprite].Frames[0].Size()).Text()
	}
	return files, nil
}

// export describes a built-in strip with the tags and the timing that it has.
func (l layout) export(sprite string, frame image.Point) aseprite.Export {
	milliseconds := slices.Repeat([]int32{int32(workTime.Milliseconds())}, l.frames)
	var tags []aseprite.Tag
	for _, r := range l.roles(l.frames) {
		if l.frames > 1 {
			tags = append(tags, aseprite.Tag{Name: r.tag, From: r.first, To: r.last, Direction: aseprite.Forward})
			copy(milliseconds[r.first:r.last+1], slices.Repeat([]int32{int32(r.duration.Milliseconds())}, l.frames))
		}
	}
	return aseprite.Strip(sprite, frame, milliseconds, tags)
}

// commentOut comments out every value but leaves the headings and names, so that any one value can
// be uncommented by itself.
func commentOut(rules []byte) []byte {
	text := []byte(rulesPreface)
	for line := range bytes.Lines(rules) {
		if !bytes.ContainsAny(line[:1], "#[\r\n") && !bytes.HasPrefix(line, []byte("name =")) {
			text = append(text, "# "...)
		}
		text = append(text, line...)
	}
	return text
}
