package render

import (
	"fmt"
	"os"
	"sync"
)

// rescuer saves the game in play when the window fails. Any goroutine may be the one that notices,
// and the process may end as soon as it returns, so the others wait for its save.
type rescuer struct {
	mutex   sync.Mutex
	session Session // nil while there is nothing to save
}

// protect says which session to save, or nil for none.
func (r *rescuer) protect(session Session) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.session = session
}

// rescue saves the session, if there is one, and says on standard error how that went, as the
// window can no longer do so.
func (r *rescuer) rescue() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.session == nil {
		return
	}
	if err := r.session.Save(LatestSlot); err != nil {
		fmt.Fprintln(os.Stderr, "The window failed, and the game could not be saved:", err)
	} else {
		fmt.Fprintln(os.Stderr, "The window failed. The game is saved, and Continue carries on with it.")
	}
	r.session = nil
}

// rescueOnPanic must be deferred. The panic goes on afterwards, with its stack.
func (r *rescuer) rescueOnPanic() {
	if cause := recover(); cause != nil {
		r.rescue()
		panic(cause)
	}
}

// guard runs the engine's loop, and rescues the game if that fails or panics.
func (r *rescuer) guard(loop func() error) error {
	defer r.rescueOnPanic()
	err := loop()
	if err != nil {
		r.rescue()
	}
	return err
}
