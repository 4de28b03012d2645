package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"
)

// modified is every file's date, so that an archive depends on its contents alone.
var modified = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// file is a member of an archive.
type file struct {
	path       string // below the top folder, with forward slashes
	data       []byte
	executable bool
	linkTo     string // It makes the file a symbolic link, which only a tar archive can hold.
}

func (f file) mode() fs.FileMode {
	if f.executable || f.linkTo != "" {
		return 0o755
	}
	return 0o644
}

func sortedByPath(files []file) []file {
	return slices.SortedFunc(slices.Values(files), func(a, b file) int { return strings.Compare(a.path, b.path) })
}

func tarArchive(top string, files []file) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, f := range sortedByPath(files) {
		header := tar.Header{Name: top + "/" + f.path, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: modified}
		if f.linkTo != "" {
			header.Typeflag, header.Linkname = tar.TypeSymlink, f.linkTo
		}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressed.Close())
	return out.Bytes(), err
}

func zipArchive(top string, files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range sortedByPath(files) {
		header := zip.FileHeader{Name: top + "/" + f.path, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode())
		member, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := member.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
