package savestore

import "os"

// Origin is the file that a game came from, if any.
type Origin struct {
	path string
	seen os.FileInfo // when it was read or last written
}

// OriginAt notes the file at a path as it is now.
func OriginAt(path string) Origin {
	seen, _ := os.Stat(path) // a scenario's name is no file
	return Origin{path, seen}
}

// OwnFile returns the path, unless another game has been saved there since.
func (o Origin) OwnFile() string {
	if now, err := os.Stat(o.path); err == nil && o.seen != nil && os.SameFile(now, o.seen) && now.ModTime().Equal(o.seen.ModTime()) {
		return o.path
	}
	return ""
}

// WouldOverwrite reports whether saving at out would replace a file that has something
// in it and is not the one that the game comes from.
func WouldOverwrite(from, out string) bool {
	source, target := OriginAt(from).seen, OriginAt(out).seen
	return target != nil && target.Size() > 0 && (source == nil || !os.SameFile(source, target))
}
