package mods

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// deepestWrapping is how many folders may be wrapped round a mod.
const deepestWrapping = 3

// open returns the files of a folder or a zip. No name or link leads out of them.
func open(at string) (fs.FS, io.Closer, error) {
	info, err := os.Stat(at)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, errors.New("there is no such folder or zip; `hearthgrid mod init DIR` starts a mod")
	case err != nil:
		return nil, nil, err
	case info.IsDir():
		root, err := os.OpenRoot(at)
		if err != nil {
			return nil, nil, err
		}
		return root.FS(), root, nil
	case !info.Mode().IsRegular():
		return nil, nil, errors.New("neither a folder nor a zip")
	case info.Size() > largestMod:
		return nil, nil, tooLarge(largestMod)
	}
	archive, err := zip.OpenReader(at)
	if errors.Is(err, zip.ErrFormat) {
		return nil, nil, errors.New("neither a folder nor a whole zip")
	} else if err != nil {
		return nil, nil, err
	}
	if err := tidyNames(archive.File); err != nil {
		return nil, nil, errors.Join(err, archive.Close())
	}
	return archive, archive, nil
}

// tidyNames mends the backslashes that some zips from Windows have.
func tidyNames(files []*zip.File) error {
	if len(files) > mostFiles {
		return fmt.Errorf("it holds more than the limit of %d files", mostFiles)
	}
	for _, f := range files {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		if slices.Contains(strings.Split(f.Name, "/"), "..") {
			return fmt.Errorf("its file %q points outside the zip; zip the mod's folder again", f.Name)
		}
	}
	return nil
}

// unwrap finds the top of the mod, inside any folders that zipping put round it.
func (r *reading) unwrap() (top string, entries []fs.DirEntry, err error) {
	top = "."
	for depth := 0; ; depth++ {
		if entries, err = r.list(top); err != nil || slices.ContainsFunc(entries, marksTop) {
			return top, entries, err
		}
		folders := slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return !e.IsDir() })
		if len(folders) != 1 || depth == deepestWrapping {
			r.passOver(".", "it has no mod.toml, rules.toml or sprites folder")
			return top, entries, nil
		}
		top = path.Join(top, folders[0].Name())
	}
}

func marksTop(e fs.DirEntry) bool {
	return slices.Contains([]string{manifestFile, rulesFile, spritesFolder}, strings.ToLower(e.Name()))
}

// list returns what a folder holds, less the clutter.
func (r *reading) list(folder string) ([]fs.DirEntry, error) {
	if info, err := fs.Stat(r.files, folder); err != nil {
		return nil, r.explain(folder, err)
	} else if !info.IsDir() {
		return nil, errors.New("not a folder")
	}
	if _, zipped := r.files.(*zip.ReadCloser); !zipped {
		r.folders = append(r.folders, r.outside(folder))
	}
	entries, err := fs.ReadDir(r.files, folder)
	if len(entries) > mostFiles {
		return nil, fmt.Errorf("it holds more than the limit of %d files", mostFiles)
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isClutter(e.Name()) }), err
}

// isClutter reports whether a file is one that systems and editors leave about.
func isClutter(name string) bool {
	return name == "__MACOSX" || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~")
}
