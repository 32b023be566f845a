package memstick

// HostCause lets tests stand in for a disk that is full or read-only.
var HostCause = hostCause
