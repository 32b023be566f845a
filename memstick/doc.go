// Package memstick is the handheld's memory stick, ms0:/. A [Stick] keeps its
// files in a folder of the host ([Open]), in memory ([InMemory]), or in memory
// with a copy in a database ([Mirrored]). It follows the same rules each way, on
// every host.
//
// # Paths
//
// These all name one file:
//
//	ms0:/PSP/SAVEDATA/a.bin
//	fatms0:psp\savedata\A.BIN
//	/PSP/GAME/../SAVEDATA/a.bin
//	PSP/SAVEDATA/a.bin
//
// The device is ms0:, fatms0:, fatms: or pfat0:. There is no current folder:
// every path starts at the root. ".." is resolved as text and stops at the
// root. Letter case is ignored, and a name keeps the case it was created with.
//
// As on FAT, dots and spaces at the end of a name are dropped, and a name
// cannot hold a control character or any of " * : < > ? |. So that a stick can
// be copied to any host, DOS's device names (CON, NUL, COM1 and the like, with
// any extension) are refused too. Names that begin with ".gopsp-tmp-" are
// reserved. A name has at most 255 bytes of UTF-8, a path 1024 bytes, and a
// file 4 GiB less one byte.
//
// # Errors
//
// Every error is an [*fs.PathError] that holds the ms0:/ path. Test for its
// cause with [errors.Is]:
//
//   - [fs.ErrNotExist]: the file, or a folder on the way to it, is missing.
//   - [fs.ErrExist]: the name is taken, or the folder to remove is not empty.
//   - [fs.ErrInvalid]: a bad path, a folder used as a file, or the reverse.
//   - [fs.ErrPermission]: the host refuses, or a link leads out of the stick.
//   - [fs.ErrClosed]: the stick or the file was closed.
//   - [ErrFull], [ErrEjected], [ErrProtected]: see [Condition] and
//     [Stick.SetCapacity].
//   - [ErrPowerCut]: see [Stick.CutPowerAfter].
package memstick
