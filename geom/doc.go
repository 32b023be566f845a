// Package geom is vectors, rectangles and the functions of package math that
// games need, with the same bits on every machine.
//
// Package math does not promise that: its Sin, Exp, Hypot and others differ in
// the last place between processors. Its Sqrt, Abs, Floor, Ceil, Round, Trunc and
// Mod are exact, and safe to use.
//
// The compiler may also fuse a*b+c into one instruction that rounds only once,
// as it does on arm64. Writing float64(a*b)+c prevents that. Nothing in this
// package fuses, either within itself or with the expression that calls it.
//
// Angles are in radians. Since y runs down the screen, they grow clockwise. Which
// of the many NaNs a function returns is not defined.
package geom
