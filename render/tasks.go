package render

import "time"

// taskQueue runs slow work, such as saving and loading, off the draw loop. Tasks run one at a time
// in the order they were added, so that a load sees the save before it.
type taskQueue struct {
	waiting []task
	result  chan func() // receives the running task's result; nil if none is running
	rescuer *rescuer    // for a task that panics
}

// task does its work on another goroutine, and returns a function for the draw loop to call
// afterwards.
type task func() (then func())

func (q *taskQueue) add(work task) {
	q.waiting = append(q.waiting, work)
	q.startNext()
}

func (q *taskQueue) startNext() {
	if q.result == nil && len(q.waiting) > 0 {
		work, result := q.waiting[0], make(chan func(), 1)
		q.waiting, q.result = q.waiting[1:], result
		go func() {
			defer q.rescuer.rescueOnPanic()
			result <- work()
		}()
	}
}

// poll completes the running task if it has ended. It does not wait.
func (q *taskQueue) poll() {
	if len(q.result) > 0 {
		q.complete(<-q.result)
	}
}

// pollWithin is like poll, but waits up to timeout for the running task to end.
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

// drain waits for every task to complete, so that quitting never cuts a save short.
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
