package tomlfile

import "errors"

// Mistakes is one or more in the same file. It reads as the first, so that a
// failure stays one line; Each gives them all.
type Mistakes []error

func (m Mistakes) Error() string { return m[0].Error() }

// OrNil returns the mistakes as an error, which is nil if there are none.
func (m Mistakes) OrNil() error {
	if len(m) == 0 {
		return nil
	}
	return m
}

// Each returns every mistake that err stands for: none if it is nil.
func Each(err error) []error {
	if all, ok := errors.AsType[Mistakes](err); ok {
		return all
	}
	if err == nil {
		return nil
	}
	return []error{err}
}
