package savestore

import (
	"sync"

	"hearthgrid/saves"
)

// claims holds the files that a program's games have claimed. Two games may share one, as a
// window opens its next game before it closes the last.
type claims struct {
	mutex sync.Mutex
	users map[*saves.File]int
	quick *saves.File // nil until the program has written or loaded a quick save
}

// share returns the claim that the program has on a path, or else makes one.
func (c *claims) share(path string) (*saves.File, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for file := range c.users {
		if file.Path() == path {
			c.users[file]++
			return file, nil
		}
	}
	file, err := saves.Claim(path)
	if err == nil {
		c.users[file] = 1
	}
	return file, err
}

// add lets later games share a new claim.
func (c *claims) add(file *saves.File) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.users[file] = 1
}

// release ends one game's use of a file, which may be nil.
func (c *claims) release(file *saves.File) {
	if file == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.users[file]--
	if c.users[file] == 0 {
		delete(c.users, file)
		file.Release()
	}
}
