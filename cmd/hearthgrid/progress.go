package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"hearthgrid/sim/protocol"
)

// progress is a bar on standard error, if that is a terminal. One that cannot
// be drawn spoils no run, so its errors are dropped.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(what string, total int64) progress {
	return progress{progressbar.NewOptions64(max(total, 1), progressbar.OptionSetDescription(what),
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())}
}

func (p progress) ticks(done protocol.Tick) { _ = p.bar.Set64(int64(done)) }

func (p progress) share(done protocol.Permille) { _ = p.bar.Set64(int64(done)) }

func (p progress) close() { _ = p.bar.Finish() }
