package hostfile

// A LockResult is how a call of [TryLock] went.
type LockResult uint8

// The results.
const (
	LockUnsupported LockResult = iota
	LockAcquired               // until the file is closed or the program dies
	LockHeldElsewhere
)
