// Package install holds only tests. They install the gopsp tool as its users do,
// outside the checkout, and make, test and run a new game with it. They need git,
// and are left out by -short and -race.
package install
