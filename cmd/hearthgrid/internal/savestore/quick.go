package savestore

import (
	"errors"

	"hearthgrid/saves"
	"hearthgrid/sim/state"
)

// WriteQuick writes the program's quick save, which stays claimed until ReleaseQuick. If the usual
// one is in play elsewhere, the program gets one of its own, and diverted is true that once.
func (s Store) WriteQuick(record *state.Record) (path string, diverted bool, err error) {
	if err := s.Check(); err != nil {
		return "", false, err
	}
	c := s.claims
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.quick == nil {
		c.quick, err = saves.Claim(s.Folder.QuickPath())
		diverted = errors.Is(err, saves.ErrInPlay)
	}
	if diverted {
		c.quick, err = s.Folder.ClaimNew(saves.Quick, record.Summary.Seed)
	}
	if err != nil {
		return "", false, err
	}
	return c.quick.Path(), diverted, c.quick.Write(record)
}

// AdoptQuick makes a quick save that is being loaded the program's own, unless the program
// has one or that one is in play elsewhere.
func (s Store) AdoptQuick(path string) {
	s.claims.mutex.Lock()
	defer s.claims.mutex.Unlock()
	if s.claims.quick == nil {
		s.claims.quick, _ = saves.Claim(path) // WriteQuick reports whatever stands in the way
	}
}

// OwnQuick returns the path of the program's quick save, or "" if it has claimed none.
func (s Store) OwnQuick() string {
	s.claims.mutex.Lock()
	defer s.claims.mutex.Unlock()
	if s.claims.quick == nil {
		return ""
	}
	return s.claims.quick.Path()
}

// ReleaseQuick leaves the program's quick save to others.
func (s Store) ReleaseQuick() {
	s.claims.mutex.Lock()
	defer s.claims.mutex.Unlock()
	s.claims.quick.Release()
	s.claims.quick = nil
}
