package mods

import (
	"io/fs"
	"os"
	"path/filepath"
)

// folderFS is the files of a mod's folder. It follows each link that ends inside
// the folder, where an os.Root alone refuses all that are absolute. Whatever is
// read still goes through the Root.
type folderFS struct {
	root *os.Root
	top  string // absolute, and through no link
}

// withoutLinks returns a file's path with its links resolved, if that is inside the folder.
// Otherwise it returns the name unchanged.
func (f folderFS) withoutLinks(name string) string {
	inside, err := filepath.Rel(f.top, resolved(filepath.Join(f.top, filepath.FromSlash(name))))
	if err != nil || !filepath.IsLocal(inside) {
		return name
	}
	return filepath.ToSlash(inside)
}

func (f folderFS) Open(name string) (fs.File, error) { return f.root.FS().Open(f.withoutLinks(name)) }

func (f folderFS) Stat(name string) (fs.FileInfo, error) { return f.root.Stat(f.withoutLinks(name)) }

// isLink reports whether a file is a link, wherever that leads.
func (f folderFS) isLink(name string) bool {
	info, err := os.Lstat(filepath.Join(f.top, filepath.FromSlash(name)))
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// resolved returns a path as an absolute one, and without its links if it exists.
func resolved(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
