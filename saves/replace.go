package saves

import (
	"time"

	"hearthgrid/internal/wholefile"
)

// What a killed game leaves in the saves folder, and how long it is left there.
const (
	temporaryPrefix = ".hearthgrid-saving-"
	staleAfter      = time.Hour
)

func replace(path string, data []byte) error { return wholefile.Write(path, data) }
