package render

import "time"

// taskQueue runs slow work, such as saving and loading, off the draw loop. They run
// one at a time in the order asked for, so that a load sees the save before it.
type taskQueue struct {
	waiting []task
	result  chan func() // of the one that is running, or nil
}

// task does its work on another goroutine, and returns what the draw loop
// should do about it.
type task func() (then func())

func (q *taskQueue) add(work task) {
	q.waiting = append(q.waiting, work)
	q.startNext()
}

func (q *taskQueue) startNext() {
	if q.result == nil && len(q.waiting) > 0 {
		work, result := q.waiting[0], make(chan func(), 1)
		q.waiting, q.result = q.waiting[1:], result
		go func() { result <- work() }()
	}
}

// poll acts on a chore that has ended. It does not wait.
func (q *taskQueue) poll() {
	if len(q.result) > 0 {
		q.complete(<-q.result)
	}
}

// pollWithin is finish, but waits a while for the chore that is running.
func (q *taskQueue) pollWithin(timeout time.Duration) {
	if q.result == nil {
		return
	}
	select {
	case then := <-q.result:
		q.complete(then)
	case <-time.After(timeout):
	}
}

// drain sees every chore through, so that quitting cuts no save short.
func (q *taskQueue) drain() {
	for q.result != nil {
		q.complete(<-q.result)
	}
}

func (q *taskQueue) complete(then func()) {
	q.result = nil
	then()
	q.startNext()
}
