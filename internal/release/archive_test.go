package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAnArchiveDependsOnItsContentsAlone(t *testing.T) {
	binary, page := file{path: "hearthgrid", data: []byte("code"), executable: true}, file{path: "docs/town.md", data: []byte("roads")}
	want := []string{"top/docs/town.md -rw-r--r-- 2000 roads", "top/hearthgrid -rwxr-xr-x 2000 code"}
	for _, format := range []struct {
		write func(string, []file) ([]byte, error)
		list  func(*testing.T, []byte) []string
	}{{tarArchive, listTar}, {zipArchive, listZip}} {
		archive := must(format.write("top", []file{binary, page}))
		if !bytes.Equal(archive, must(format.write("top", []file{page, binary}))) {
			t.Error("the order of the files changed the archive")
		}
		if diff := cmp.Diff(want, format.list(t, archive)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestATarArchiveHoldsALink(t *testing.T) {
	archive := must(tarArchive("top", []file{{path: "hearthgrid", linkTo: "bundle/hearthgrid"}}))
	header := must(tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive)))).Next())
	if header.Typeflag != tar.TypeSymlink || header.Linkname != "bundle/hearthgrid" {
		t.Errorf("got %+v", header)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func member(name string, info fs.FileInfo, content io.Reader) string {
	return fmt.Sprintf("%s %s %d %s", name, info.Mode(), info.ModTime().UTC().Year(), must(io.ReadAll(content)))
}

func listTar(t *testing.T, archive []byte) (members []string) {
	reader := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return members
		} else if err != nil {
			t.Fatal(err)
		}
		members = append(members, member(header.Name, header.FileInfo(), reader))
	}
}

func listZip(_ *testing.T, archive []byte) (members []string) {
	for _, f := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
		members = append(members, member(f.Name, f.FileInfo(), must(f.Open())))
	}
	return members
}
