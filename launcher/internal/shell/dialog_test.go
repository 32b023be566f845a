package shell_test

import (
	"slices"
	"testing"

	"github.com/gopsp/gopsp/launcher/internal/shell"
)

func TestExtraItemLeadsToDialogs(t *testing.T) {
	var chosen []string
	var showLater func(shell.Dialog)
	note := func(label string) shell.Choice {
		return shell.Choice{Label: label, Do: func(func(shell.Dialog)) { chosen = append(chosen, label) }}
	}
	r := newRigWith(t, "", "", &shell.Choice{Label: "Extra", Do: func(show func(shell.Dialog)) {
		showLater = show
		show(shell.Dialog{Text: "Which?", Choices: []shell.Choice{note("one"), note("two"), {Label: "Back"}}})
	}})
	r.tap("Escape Up Up Enter Down Enter Down Enter") // two, and back to the front page
	r.tap("Enter Enter Escape Escape")                // one, and out
	r.want("pause resume")

	showLater(shell.Dialog{Text: "Late", Choices: []shell.Choice{note("three")}})
	r.turn()
	r.tap("Enter")
	r.want("pause")
	if want := []string{"two", "one", "three"}; !slices.Equal(chosen, want) {
		t.Errorf("chose %q, want %q", chosen, want)
	}
	if r.tap("Escape Up Enter"); !r.session.Done() {
		t.Error("the last item is not Quit")
	}
}
