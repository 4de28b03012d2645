package render

import "time"

// chores runs slow work, such as saving and loading, off the draw loop. They run
// one at a time in the order asked for, so that a load sees the save before it.
type chores struct {
	waiting []chore
	result  chan func() // of the one that is running, or nil
}

// chore does its work on another goroutine, and returns what the draw loop
// should do about it.
type chore func() (then func())

func (c *chores) add(work chore) {
	c.waiting = append(c.waiting, work)
	c.startNext()
}

func (c *chores) startNext() {
	if c.result == nil && len(c.waiting) > 0 {
		work, result := c.waiting[0], make(chan func(), 1)
		c.waiting, c.result = c.waiting[1:], result
		go func() { result <- work() }()
	}
}

// finish acts on a chore that has ended. It does not wait.
func (c *chores) finish() {
	if len(c.result) > 0 {
		c.act(<-c.result)
	}
}

// finishWithin is finish, but waits a while for the chore that is running.
func (c *chores) finishWithin(patience time.Duration) {
	if c.result == nil {
		return
	}
	select {
	case then := <-c.result:
		c.act(then)
	case <-time.After(patience):
	}
}

// wait sees every chore through, so that quitting cuts no save short.
func (c *chores) wait() {
	for c.result != nil {
		c.act(<-c.result)
	}
}

func (c *chores) act(then func()) {
	c.result = nil
	then()
	c.startNext()
}
