package bench

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// The limits on a Moving AI file.
const (
	mostTilesASide = 4096 // as in the game
	mostQueries    = 1_000_000
	longestLine    = 16 << 10  // bytes
	largestFile    = 256 << 20 // bytes
)

// lineReader reads a text file whatever its line endings, and words errors so
// that they name the file and the line.
type lineReader struct {
	path    string
	scanner *bufio.Scanner
	number  int // of the line last asked for
	size    int // bytes so far
	err     error
}

// parseFile runs parse over the lines of a file. A read error takes precedence over parse's error,
// which would only be about the missing lines.
func parseFile[T any](path string, parse func(*lineReader) (T, error)) (parsed T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return parsed, unreadable(path, err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	if info, err := file.Stat(); err == nil && info.Size() > largestFile {
		return parsed, tooLarge(path)
	}
	lines := newLineReader(path, file)
	parsed, err = parse(lines)
	if lines.err != nil {
		err = lines.err
	}
	return parsed, err
}

func unreadable(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func tooLarge(path string) error {
	return fmt.Errorf("%s: the file is over the limit of %d MiB", path, largestFile>>20)
}

func newLineReader(path string, r io.Reader) *lineReader {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, longestLine)
	return &lineReader{path: path, scanner: scanner}
}

// next returns the next line, less any space at its end.
func (r *lineReader) next() (line string, more bool) {
	r.number++
	if r.err != nil {
		return "", false
	}
	if !r.scanner.Scan() {
		if err := r.scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			r.err = r.errorf("the line is over the limit of %d KiB", longestLine>>10)
		} else if err != nil {
			r.err = unreadable(r.path, err)
		}
		return "", false
	}
	line = r.scanner.Text()
	r.size += len(line) + 1
	if r.size > largestFile { // a pipe does not tell its size beforehand
		r.err = tooLarge(r.path)
		return "", false
	}
	if r.number == 1 {
		line = strings.TrimPrefix(line, "\ufeff")
	}
	return strings.TrimRight(line, " \t\r"), true
}

func (r *lineReader) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", r.path, r.number, fmt.Sprintf(format, args...))
}

// header reads a line that starts with a keyword, and returns the rest of it.
func (r *lineReader) header(keyword, example string) (value string, err error) {
	line, more := r.next()
	if !more {
		return "", r.errorf("expected a line like %q, but the file ends", example)
	}
	fields := strings.Fields(line)
	if len(fields) != len(strings.Fields(example)) || fields[0] != keyword {
		return "", r.errorf("expected a line like %q, but found %.30q", example, line)
	}
	return strings.Join(fields[1:], " "), nil
}
