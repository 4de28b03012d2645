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
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxWrappingFolders is how many folders may be wrapped round a mod.
const maxWrappingFolders = 3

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
		return folderFS{root, resolved(at)}, root, nil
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
	if archive.File, err = normaliseNames(archive.File); err != nil {
		return nil, nil, errors.Join(err, archive.Close())
	}
	return archive, archive, nil
}

// normaliseNames mends the names that some zips have and io/fs refuses: those with
// backslashes, those in a Windows code page, and an entry for the top itself.
func normaliseNames(files []*zip.File) ([]*zip.File, error) {
	if len(files) > mostFiles {
		return nil, fmt.Errorf("it holds more than the limit of %d files", mostFiles)
	}
	for _, f := range files {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		if !utf8.ValidString(f.Name) {
			// Latin-1 may get the letters wrong, but it keeps different names different and cannot fail.
			f.Name, _ = charmap.ISO8859_1.NewDecoder().String(f.Name)
		}
		if slices.Contains(strings.Split(f.Name, "/"), "..") {
			return nil, fmt.Errorf("its file %q points outside the zip; zip the mod's folder again", f.Name)
		}
	}
	return slices.DeleteFunc(files, func(f *zip.File) bool { return path.Clean("/"+f.Name) == "/" }), nil
}

// findRoot finds the top of the mod, inside any folders that zipping put round it.
func (r *modReader) findRoot() (top string, entries []fs.DirEntry, err error) {
	top = "."
	for depth := 0; ; depth++ {
		if entries, err = r.list(top); err != nil || r.isTop(top, entries) {
			return top, entries, err
		}
		folders := slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return !e.IsDir() })
		if len(folders) > 1 { // such as screenshots beside the mod
			folders = slices.DeleteFunc(folders, func(e fs.DirEntry) bool { return !r.isRoot(path.Join(top, e.Name())) })
			if len(folders) > 1 {
				return top, nil, fmt.Errorf("both %s and %s are mods; give each by itself", folders[0].Name(), folders[1].Name())
			}
		}
		if len(folders) != 1 || depth == maxWrappingFolders {
			r.noteIgnored(".", "it has no mod.toml, rules.toml, or folder of sprites, scenarios, blueprints or sounds")
			return top, entries, nil
		}
		for _, beside := range entries {
			if beside.Name() != folders[0].Name() && !strings.HasPrefix(strings.ToLower(beside.Name()), "readme") {
				r.noteIgnored(path.Join(top, beside.Name()), "it is outside the mod, which is the folder "+folders[0].Name())
			}
		}
		top = path.Join(top, folders[0].Name())
	}
}

// isTop tells a mod from the folder round one that is itself called sounds, scenarios or blueprints, or lies beside such a folder.
func (r *modReader) isTop(folder string, entries []fs.DirEntry) bool {
	isContent := func(e fs.DirEntry) bool { return isContentFolder(strings.ToLower(e.Name())) }
	holdsMod := func(e fs.DirEntry) bool { return e.IsDir() && r.isRoot(path.Join(folder, e.Name())) }
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return marksRoot(e) && !isContent(e) }) ||
		slices.ContainsFunc(entries, isContent) && !slices.ContainsFunc(entries, holdsMod)
}

func (r *modReader) isRoot(folder string) bool {
	entries, _ := fs.ReadDir(r.files, folder) // a folder that cannot be read is not a mod
	return slices.ContainsFunc(entries, marksRoot)
}

func marksRoot(e fs.DirEntry) bool {
	lower := strings.ToLower(e.Name())
	return slices.Contains([]string{manifestFile, rulesFile, spritesFolder}, lower) || isContentFolder(lower)
}

// list returns a folder's entries, without junk files.
func (r *modReader) list(folder string) ([]fs.DirEntry, error) {
	if info, err := fs.Stat(r.files, folder); err != nil {
		return nil, r.explain(folder, err)
	} else if !info.IsDir() {
		return nil, errors.New("not a folder")
	}
	if _, onDisk := r.files.(folderFS); onDisk {
		r.folders = append(r.folders, r.diskPath(folder))
	}
	entries, err := fs.ReadDir(r.files, folder)
	if len(entries) > mostFiles {
		return nil, fmt.Errorf("it holds more than the limit of %d files", mostFiles)
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isJunk(e.Name()) }), err
}

// isJunk reports whether a file is one that systems and editors leave about.
func isJunk(name string) bool {
	return slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name)) ||
		strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~")
}
