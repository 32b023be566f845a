// Game is the smallest program that builds.
package main

func main() {}
