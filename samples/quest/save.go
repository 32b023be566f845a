package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/memstick/savedata"
)

const (
	slot        = "GAME"
	saveVersion = 1 // raise it when saved changes
)

// saved is what the game keeps on the memory stick.
type saved struct {
	Options options
	Story   *story // nil before the first game
}

// load reads the save, and returns what the player should be told about it, or "".
func (a *app) load() (trouble string) {
	a.Options = defaultOptions
	save, err := a.store.Load(slot)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ""
	case errors.Is(err, savedata.ErrRecovered):
		trouble = "The latest save is damaged, so the one before it was loaded."
	case errors.Is(err, savedata.ErrDamaged):
		return "The save is damaged, and cannot be loaded."
	case err != nil:
		a.unreadable = err
	}
	if save.Version > saveVersion {
		a.unreadable = errors.New("the save is from a newer version of the game")
	}
	if a.unreadable == nil {
		a.unreadable = json.Unmarshal(save.Data, &a.saved)
	}
	if a.unreadable != nil {
		a.saved = saved{Options: defaultOptions}
		return fmt.Sprintf("You can play, but nothing will be saved: %v.", a.unreadable)
	}
	// The place may be gone, if the maps have been changed since.
	if st := a.Story; st != nil && (a.maps[st.Map] == nil || a.maps[st.Map].Object(st.Arrival) == nil) {
		st.Map, st.Arrival = newStory().Map, newStory().Arrival
	}
	return trouble
}

// save writes the save, and tells the player if it cannot.
func (a *app) save() {
	save := savedata.Save{Version: saveVersion, Title: "Options"}
	if a.Story != nil {
		save.Title = errands[a.Story.errand()].text
	}
	err := a.unreadable
	if err == nil {
		save.Data, err = json.Marshal(a.saved)
	}
	if err == nil {
		err = a.store.Save(slot, save)
	}
	if a.unsaved = err != nil; a.unsaved {
		a.notify(fmt.Sprintf("Not saved: %v", err))
	}
}
