package playerfiles

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"syscall/js"
	"testing/fstest"
)

// Each file is an item of the local storage, with its path as the key.

// withStorage returns as an error what the browser throws when its storage is blocked or full.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		cause := recover()
		if thrown, is := cause.(js.Error); is {
			err = fmt.Errorf("the browser's storage is blocked or full (%s)", thrown.Get("name").String())
		} else if cause != nil {
			panic(cause)
		}
	}()
	// Only what a call throws becomes a panic, and merely reading this property can throw.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

// Open opens a file for reading.
func Open(file string) (fs.File, error) { return Folder(path.Dir(file)).Open(path.Base(file)) }

// Folder returns the files of a folder as they are now. Where the storage is blocked there are none.
func Folder(folder string) fs.FS {
	files := fstest.MapFS{}
	_ = withStorage(func(storage js.Value) {
		for i := range storage.Length() {
			key := storage.Call("key", i).String()
			if name, inside := strings.CutPrefix(key, folder+"/"); inside {
				files[name] = &fstest.MapFile{Data: []byte(storage.Call("getItem", key).String())}
			}
		}
	})
	return files
}

// Exists reports whether something is known to be at a path.
func Exists(file string) (found bool) {
	_ = withStorage(func(storage js.Value) { found = !storage.Call("getItem", file).IsNull() })
	return found
}

// Write replaces a file whole.
func Write(file string, text []byte) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", file, string(text)) })
}

// Rename moves a file, over any that is in its way.
func Rename(from, to string) error {
	if !Exists(from) {
		return fs.ErrNotExist
	}
	return withStorage(func(storage js.Value) {
		storage.Call("setItem", to, storage.Call("getItem", from))
		storage.Call("removeItem", from)
	})
}

// Remove deletes a file.
func Remove(file string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", file) })
}
