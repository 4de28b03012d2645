// Package mods reads, checks and watches the player's mods, which docs/modding.md
// and docs/sprites.md describe. It knows nothing of the simulation: rules are text
// that it hands to a Judge. It imports assets, aseprite, tomlfile and wholefile.
package mods

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The limits, all far above real use. Each is checked before anything is decoded.
const (
	largestMod     = 256 << 20 // bytes, both of a zip and of all that is read from a mod
	largestPicture = 32 << 20  // bytes
	largestText    = 4 << 20   // bytes
	mostFiles      = 10_000    // in a zip, or in the sprites folder
	longestSide    = 8192      // of a picture
	mostPixels     = 128 << 20 // in all of a mod's pictures, and the frames cut from them
	mostFrames     = 256       // of one sprite
)

// The names that mean something at the top of a mod, in any letter case.
const (
	manifestFile  = "mod.toml"
	rulesFile     = "rules.toml"
	spritesFolder = "sprites"
)

// file is one of a mod's files. Its zero value is a file that is not there.
type file struct {
	path string // for messages; inside a zip, it is not one that can be opened
	data []byte
	err  error // why it could not be read
}

// source is the files of one name in the sprites folder: a PNG with its JSON, an Aseprite file, or both.
type source struct{ png, json, aseprite file }

// path returns that of the source's picture, or "" if it has only JSON.
func (s source) path() string { return cmp.Or(s.aseprite.path, s.png.path) }

// mod is the files of a mod as they were at one moment.
type mod struct {
	path            string
	err             error // why none of it could be read
	manifest, rules file
	sources         map[string]source // by lower-case name, less the extension
	contents        contents
	ignored         []string          // a note for each file or folder that is not used, and why
	folders         []string          // the folders on disk to watch for changes to the mod
	digest          [sha256.Size]byte // of all the above
}

// modReader holds the state of reading one mod.
type modReader struct {
	*mod
	files  fs.FS
	left   int64 // bytes
	digest hash.Hash
}

// readMod reads a folder or a zip. Without art, it reads none of the folders inside.
func readMod(at string, withArt bool) *mod {
	r := modReader{mod: &mod{path: at, sources: map[string]source{}, contents: contents{}}, left: largestMod, digest: sha256.New()}
	if err := r.readAll(withArt); err != nil {
		r.err = fmt.Errorf("%s: %w", at, cause(err))
	}
	r.digest.Write(fmt.Append(nil, at, r.err, r.ignored))
	r.digest.Sum(r.mod.digest[:0])
	return r.mod
}

func (r *modReader) readAll(withArt bool) error {
	files, closer, err := open(r.path)
	if err != nil {
		return err
	}
	defer closer.Close() //nolint:errcheck // nothing was written
	r.files = files
	top, entries, err := r.findRoot()
	if err != nil {
		return err
	}
	for _, entry := range entries {
		switch name, lower := path.Join(top, entry.Name()), strings.ToLower(entry.Name()); {
		case lower == manifestFile:
			r.load(&r.manifest, name, largestText)
		case lower == rulesFile:
			r.load(&r.rules, name, largestText)
		case lower == spritesFolder && withArt:
			if err := r.sprites(name); err != nil {
				return fmt.Errorf("%s: %w", name, cause(err))
			}
		case isContentFolder(lower) && entry.Type().IsRegular():
			r.noteIgnored(name, "it would have to be a folder")
		case isContentFolder(lower) && withArt:
			if err := r.content(name); err != nil {
				return fmt.Errorf("%s: %w", name, cause(err))
			}
		default:
			r.noteIgnored(name, whyIgnored(entry.Name()))
		}
	}
	return nil
}

func (r *modReader) sprites(folder string) error {
	entries, err := r.list(folder)
	for _, entry := range entries {
		name, lower := path.Join(folder, entry.Name()), strings.ToLower(entry.Name())
		extension := path.Ext(lower)
		stem := strings.TrimSuffix(lower, extension)
		switch s := r.sources[stem]; {
		case entry.IsDir():
			r.noteIgnored(name, "folders inside sprites are not read")
		case extension == ".png":
			r.load(&s.png, name, largestPicture)
			r.sources[stem] = s
		case extension == ".aseprite" || extension == ".ase":
			r.load(&s.aseprite, name, largestPicture)
			r.sources[stem] = s
		case extension == ".json":
			r.load(&s.json, name, largestText)
			r.sources[stem] = s
		case slices.Contains([]string{".jpg", ".jpeg", ".gif", ".bmp", ".webp"}, extension):
			r.noteIgnored(name, "save it as a PNG")
		default:
			r.noteIgnored(name, "it is neither a picture nor the JSON of one")
		}
	}
	// Deleting a sheet from what `mod init` wrote leaves its JSON behind.
	for _, stem := range slices.Sorted(maps.Keys(r.sources)) {
		if s := r.sources[stem]; s.path() == "" {
			r.noteIgnored(path.Join(folder, filepath.Base(s.json.path)), "there is no PNG of the same name beside it")
			delete(r.sources, stem)
		}
	}
	return err
}

func (r *modReader) diskPath(name string) string {
	return filepath.Join(r.path, filepath.FromSlash(name))
}

func (r *modReader) noteIgnored(name, why string) {
	r.ignored = append(r.ignored, fmt.Sprintf("%s: not used: %s", r.diskPath(name), why))
}

func (r *modReader) load(into *file, name string, limit int64) {
	data, err := r.bytes(name, limit)
	if into.path != "" {
		err = fmt.Errorf("differs from %s only in letter case or extension; remove one", filepath.Base(into.path))
	}
	*into = (file{path: r.diskPath(name), data: data})
	if err != nil {
		into.err = fmt.Errorf("%s: %w", into.path, cause(err))
	}
	if disk, onDisk := r.files.(folderFS); onDisk && disk.isLink(name) {
		r.folders = append(r.folders, r.diskPath(path.Dir(disk.withoutLinks(name))))
	}
	r.digest.Write(fmt.Append(nil, name, len(data), err))
	r.digest.Write(data)
}

func (r *modReader) bytes(name string, limit int64) ([]byte, error) {
	// Stat comes first, because opening a named pipe would block for ever.
	info, err := fs.Stat(r.files, name)
	switch {
	case err != nil:
		return nil, r.explain(name, err)
	case !info.Mode().IsRegular():
		return nil, errors.New("not an ordinary file; put the file itself here")
	case info.Size() > limit || info.Size() < 0:
		return nil, tooLarge(limit)
	case info.Size() > r.left:
		return nil, fmt.Errorf("it makes the mod %w", tooLarge(largestMod))
	}
	r.left -= info.Size()
	opened, err := r.files.Open(name)
	if err != nil {
		return nil, err
	}
	// Reading past the end makes a zip verify its checksum.
	data, err := io.ReadAll(io.LimitReader(opened, info.Size()+1))
	return data, errors.Join(err, opened.Close())
}

// explain rewords the failure to follow a link, for which os.Root has no error value.
func (r *modReader) explain(name string, err error) error {
	if disk, onDisk := r.files.(folderFS); onDisk && disk.isLink(name) {
		return errors.New("a link that leads outside the mod, or nowhere; put the file itself here")
	}
	return err
}

func tooLarge(limit int64) error { return fmt.Errorf("larger than the limit of %d MiB", limit>>20) }

// cause strips the system call and the path from an error, as messages name the
// file in their own way.
func cause(err error) error {
	if failed, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped error has context that must be kept
		return failed.Err
	}
	return err
}
