package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
}

func (p platform) String() string { return p.os + "/" + p.arch }

// choosePlatforms returns those named, or all if none is.
func choosePlatforms(names []string) (chosen []platform, err error) {
	if len(names) == 0 {
		return platforms, nil
	}
	for _, name := range names {
		i := slices.IndexFunc(platforms, func(p platform) bool { return p.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("%s is not one of %v", name, platforms)
		}
		chosen = append(chosen, platforms[i])
	}
	return chosen, nil
}

// goCommand runs go for the platform, overriding the builder's own settings
// where they would change the binary.
func (p platform) goCommand(args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0",
		"GOFLAGS=-buildvcs=false", "GOWORK=off", "GOFIPS140=off", "GOEXPERIMENT=")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return out, nil
}

// build compiles the game. On Windows it stays a console program, or `run` could
// print nothing; `play` closes the console that a double-click opens.
func (p platform) build(version string) (binary file, err error) {
	binary = file{path: "hearthgrid", executable: true}
	if p.os == "windows" {
		binary.path += ".exe"
	}
	binary.data, err = p.compile(game, "-s -w -X main.release="+version)
	return binary, err
}

// compile returns the executable of a main package.
func (p platform) compile(program, linkerFlags string) (executable []byte, err error) {
	scratch, err := os.MkdirTemp("", "hearthgrid-release-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	out := filepath.Join(scratch, "program")
	if _, err := p.goCommand("build", "-trimpath", "-ldflags="+linkerFlags, "-o", out, program); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}
