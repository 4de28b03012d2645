// Release builds the archives that docs/releasing.md describes, and their
// checksums, into dist. `make dist` runs it at the top of the source tree.
// For `make web` it builds only the browser client.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

const (
	game = "./cmd/hearthgrid"
	dist = "dist"
)

// plainVersion is what is safe in a file's name and in the linker's flags.
var plainVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: release VERSION [OS/ARCH ...], or release --web FOLDER")
	}
	if len(args) == 2 && args[0] == "--web" {
		return writeWeb(args[1])
	}
	version := args[0]
	if !plainVersion.MatchString(version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + - _", version)
	}
	chosen, err := choosePlatforms(args[1:])
	if err != nil {
		return err
	}
	web, err := buildWeb(webFolder)
	if err != nil {
		return err
	}
	// An older archive left behind would be published with no checksum.
	if err := errors.Join(os.RemoveAll(dist), os.Mkdir(dist, 0o755)); err != nil {
		return err
	}
	var sums []byte
	for _, p := range chosen {
		name, archive, err := pack(p, version, web)
		if err != nil {
			return fmt.Errorf("%s: %w", p, err)
		}
		if err := publish(name, archive); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return publish("SHA256SUMS", sums)
}

func publish(name string, data []byte) error {
	path := filepath.Join(dist, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}
