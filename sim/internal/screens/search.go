package screens

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wordSet has a bit for each word of a search. No search is long enough to have more than it holds.
type wordSet uint64

// search is the words that a row has to have somewhere in its texts, in any letter case.
type search struct {
	words   [][]byte
	scratch []byte
}

// offerSearch makes a screen searchable, and returns the search that the request has.
func offerSearch(d *draft) *search {
	d.Searchable = true
	return &search{words: bytes.Fields([]byte(strings.ToLower(d.Request.Search)))}
}

func (s *search) isEmpty() bool { return len(s.words) == 0 }

// in returns the words that a text has.
func (s *search) in(text string) (found wordSet) {
	if s.isEmpty() {
		return 0
	}
	s.scratch = s.scratch[:0]
	for _, r := range text {
		s.scratch = utf8.AppendRune(s.scratch, unicode.ToLower(r))
	}
	for i, word := range s.words {
		if bytes.Contains(s.scratch, word) {
			found |= 1 << i
		}
	}
	return found
}

// isAll reports whether a set has every word.
func (s *search) isAll(found wordSet) bool { return found == 1<<len(s.words)-1 }

// remembering returns a function that works each result out only once. A town has many people and
// buildings, but few different words for them.
func remembering[K comparable, V any](workOut func(K) V) func(K) V {
	known := map[K]V{}
	return func(key K) V {
		value, found := known[key]
		if !found {
			value = workOut(key)
			known[key] = value
		}
		return value
	}
}
